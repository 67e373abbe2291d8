package dev.tickwork.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Simulation;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.SetLink;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Routing;
import dev.tickwork.state.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    @ParameterizedTest
    @ValueSource(doubles = {26, 32, 50})
    void twoHundredOnACircleSwapSides(double radius) {
        Scene scene = Scene.open();
        scene.removeArrivals();
        for (int i = 0; i < 200; i++) {
            double x = radius * Math.cos(i * Math.PI / 100);
            double y = radius * Math.sin(i * Math.PI / 100);
            scene.walk("agent", x, y, -x, -y);
        }
        double straightSeconds = 2 * radius / 2;
        scene.play(3 * straightSeconds);

        assertThat(scene.ended.values()).hasSize(200).allMatch(MoveEnded::arrived);
        assertThat(scene.worstOverlap).isLessThan(0.1 * 0.4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fiveHundredPassADoorThreeCellsWideAtTwoASecond(boolean shareAGoal) {
        Scene scene = new Scene(new Grid(60, 41, (x, y) -> x != 30 || Math.abs(y - 20) <= 1));
        scene.removeArrivals();
        for (int row = 0; row < 25; row++) {
            for (int column = 0; column < 20; column++) {
                scene.walk(
                        "agent",
                        5.5 + column,
                        8.5 + row,
                        shareAGoal ? 45.5 : 35.5 + column,
                        shareAGoal ? 20.5 : 8.5 + row);
            }
        }
        scene.play(500 / 2.0);

        assertThat(scene.ended.values()).hasSize(500).allMatch(MoveEnded::arrived);
        assertThat(scene.worstOverlap).isLessThan(0.1 * 0.4);
    }

    @Test
    @EnabledIfSystemProperty(named = "tickwork.corpus", matches = ".+")
    void aThousandCrossARealMapWithinTwiceTheirPathsTime() {
        Grid grid = TextMaps.read(TextFile.read(Path.of(System.getProperty("tickwork.corpus"), "maps", "den520d.map")));
        Pathfinder paths = new Pathfinder(grid);
        List<Point> cells = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (paths.region(x, y) == paths.largestRegion()) {
                    cells.add(new Point(x + 0.5f, y + 0.5f));
                }
            }
        }
        Collections.shuffle(cells, new Random(1));
        Scene scene = new Scene(grid);
        scene.removeArrivals();
        Map<Long, Double> pathTicks = new HashMap<>();
        for (int i = 0; i < 1000; i++) {
            Point from = cells.get(i);
            Point to = cells.get(1000 + i);
            pathTicks.put(
                    scene.walk("agent", from.x(), from.y(), to.x(), to.y()),
                    paths.walk(from.x(), from.y(), to.x(), to.y()).length() / 2 * 30);
        }
        scene.play(2 * Collections.max(pathTicks.values()) / 30);

        assertThat(pathTicks.keySet().stream()
                        .filter(agent -> scene.arrived(agent) && scene.endedAt.get(agent) <= 2 * pathTicks.get(agent))
                        .count())
                .isGreaterThanOrEqualTo(990);
    }

    @Property(seed = "1", tries = 25)
    void onAChangingMapNoDiscOverlapsAWallAndAFreshSimulationAgrees(@ForAll long seed) {
        Random random = new Random(seed);
        List<Cell> kinds = List.of(Cell.WALL, Cell.WALL, Cell.OPEN, Cell.OPEN, Cell.costing(3), Cell.door("gold"));
        Scene scene = new Scene(Grid.of(
                24,
                24,
                (x, y) -> y < 3 || random.nextInt(4) > 0 ? Cell.OPEN : kinds.get(random.nextInt(kinds.size()))));
        Simulation sim = scene.sim;
        List<String> prefabs = List.of("agent", "ogre", "mouse", "bullet", "porter", "rook");
        long[] agents = IntStream.range(0, 18)
                .mapToLong(i -> sim.spawn(prefabs.get(i % 6), random.nextFloat() * 24, random.nextFloat() * 3))
                .toArray();
        Snapshot earlier = sim.snapshot();
        for (int round = 0; round < 30; round++) {
            for (int i = 0; i < 4; i++) {
                sim.send(
                        new SetCell(
                                random.nextInt(24), 3 + random.nextInt(21), kinds.get(random.nextInt(kinds.size()))),
                        sim.tick() + 1 + random.nextInt(20),
                        0);
                sim.send(new MoveTo(
                        agents[random.nextInt(18)],
                        random.nextFloat() * 24,
                        random.nextFloat() * 24,
                        List.of(Routing.values()).get(random.nextInt(3))));
            }
            sim.send(new SetLink(new Link(random.nextInt(2), 1, 20, 20 + random.nextInt(2), 1), random.nextBoolean()));
            Simulation fresh = sim.scenario().start(2);
            fresh.restore(sim.snapshot());

            scene.play(1);
            fresh.step(30);

            assertThat(fresh.hash()).isEqualTo(sim.hash());
            switch (random.nextInt(8)) {
                case 0 -> sim.restore(earlier);
                case 1 -> sim.snapshot(earlier);
                default -> {}
            }
        }
    }
}
