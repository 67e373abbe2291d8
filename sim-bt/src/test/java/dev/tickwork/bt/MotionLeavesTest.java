package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.motion.Motion;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Entity;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionLeavesTest {
    private static Scenario.Builder with(String leaf) {
        return Scenario.builder().use(new BehaviorTrees()).json("""
                {"prefabs": {"hare": {"speed": 2}, "fox": {"speed": 3, "mind": "fox", "sight": {"range": 50, "seeks": "hare", "forget": 10}}}}""").set("trees.fox", leaf.replace('\'', '"'));
    }

    private static Simulation start(String leaf) {
        return with(leaf).build().start(1);
    }

    private static double apart(Simulation sim, long one, long other) {
        return Math.hypot(sim.x(one) - sim.x(other), sim.y(one) - sim.y(other));
    }

    private static long ticksToCatchACrossingHare(String leaf) {
        Simulation sim = start("{'class': '" + leaf + "'}");
        long fox = sim.spawn("fox", 0, 0);
        long hare = sim.spawn("hare", 8, 0);
        sim.send(new MoveTo(hare, 8, 100));
        while (apart(sim, fox, hare) > 1 && sim.tick() < 600) {
            sim.step();
        }
        return sim.tick();
    }

    @Test
    void pursuingCatchesSoonerThanSeeking() {
        assertThat(ticksToCatchACrossingHare("Pursue")).isLessThan(ticksToCatchACrossingHare("Seek") - 10);
        assertThat(ticksToCatchACrossingHare("Seek")).isLessThan(150);
        assertThat(ticksToCatchACrossingHare("Chase")).isLessThan(180);
    }

    @Test
    void arrivingSlowsAndStopsShort() {
        Simulation sim = start("{'class': 'Arrive', 'to': [10, 0], 'slow': 5, 'stop': 1}");
        long fox = sim.spawn("fox", 0, 0);
        sim.step(45);
        assertThat(sim.get(Motion.class).velocityX(Entity.slot(fox))).isEqualTo(3, within(0.001f));
        sim.step(45);
        assertThat(sim.get(Motion.class).velocityX(Entity.slot(fox))).isBetween(0.5f, 2f);
        sim.step(90);
        assertThat(sim.x(fox)).isCloseTo(9, within(0.06f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Flee", "Evade"})
    void retreatsUntilFarEnough(String leaf) {
        Simulation sim = start("{'class': '" + leaf + "', 'until': 6}");
        long fox = sim.spawn("fox", 0, 0);
        long hare = sim.spawn("hare", 0, 0);
        sim.step(120);
        assertThat(apart(sim, fox, hare)).isCloseTo(6, within(0.15));
    }

    @Test
    void evadingLeavesThePathOfAPasserBySoonerThanFleeing() {
        Function<String, Float> drift = leaf -> {
            Simulation sim = start("{'class': '" + leaf + "'}");
            long fox = sim.spawn("fox", 0, 2);
            sim.send(new MoveTo(sim.spawn("hare", -4, 0), 100, 0));
            sim.step(30);
            return sim.y(fox);
        };
        assertThat(drift.apply("Evade")).isGreaterThan(drift.apply("Flee") + 0.2f);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void aCorneredAgentComesToRest(int height) {
        Simulation sim = with("{'class': 'Flee'}")
                .map(new Grid(20, height, (x, y) -> true))
                .build()
                .start(1);
        long fox = sim.spawn("fox", 8, height / 2f);
        sim.spawn("hare", 10, height / 2f);
        sim.step(600);
        assertThat(Math.hypot(sim.x(fox) - sim.x(fox, 0), sim.y(fox) - sim.y(fox, 0)))
                .isLessThan(0.001);
    }

    @Test
    void goesToALeverOnAWall() {
        Simulation sim = with("{'class': 'GoTo', 'to': [5.5, 0.5], 'stop': 1.5}")
                .map(TextMaps.parse(".....#"))
                .build()
                .start(1);
        long fox = sim.spawn("fox", 0.5f, 0.5f);
        sim.step(60);
        assertThat(sim.x(fox)).isCloseTo(4, within(0.1f));
    }

    @Test
    void roamingKeepsMovingAndOffTheWalls() {
        Simulation sim = with("{'class': 'Roam'}")
                .map(new Grid(16, 16, (x, y) -> true))
                .build()
                .start(1);
        long fox = sim.spawn("fox", 8, 8);
        Set<Integer> visited = new HashSet<>();
        int slowTicks = 0;
        for (int tick = 0; tick < 6000; tick++) {
            sim.step();
            visited.add((int) sim.x(fox) / 4 * 4 + (int) sim.y(fox) / 4);
            slowTicks += Math.hypot(sim.x(fox) - sim.x(fox, 0), sim.y(fox) - sim.y(fox, 0)) < 0.09 ? 1 : 0;
        }
        assertThat(visited).hasSize(16);
        assertThat(slowTicks).isLessThan(30);
    }

    @Test
    void aFlockComesToFlyOneWayAndStaysTogether() {
        Simulation sim = start("{'class': 'Flock', 'radius': 6}");
        Random random = new Random(1);
        long[] foxes = IntStream.range(0, 30)
                .mapToLong(i -> sim.spawn("fox", random.nextFloat() * 8, random.nextFloat() * 8))
                .toArray();
        assertThat(new SyncTest(sim).step(600)).isEmpty();
        Motion motion = sim.get(Motion.class);
        double meanX = Arrays.stream(foxes)
                .mapToDouble(fox -> motion.velocityX(Entity.slot(fox)))
                .average()
                .orElseThrow();
        double meanY = Arrays.stream(foxes)
                .mapToDouble(fox -> motion.velocityY(Entity.slot(fox)))
                .average()
                .orElseThrow();
        assertThat(Math.hypot(meanX, meanY)).isGreaterThan(0.9 * 3);
        assertThat(Arrays.stream(foxes)).allMatch(fox -> apart(sim, fox, foxes[0]) < 15);
    }

    @Test
    void chasesToWhereTheTargetWasLastSeen() {
        Simulation sim = with("{'class': 'Chase'}")
                .map(TextMaps.parse("........\n#######.\n........"))
                .build()
                .start(1);
        long fox = sim.spawn("fox", 0.5f, 0.5f);
        long hare = sim.spawn("hare", 6.5f, 0.5f);
        sim.step();
        sim.send(new SetPosition(hare, 0.5f, 2.5f));
        sim.step(120);
        assertThat(sim.x(fox)).isCloseTo(6.5f, within(0.1f));
    }
}
