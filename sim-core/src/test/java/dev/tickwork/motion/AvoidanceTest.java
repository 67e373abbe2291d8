package dev.tickwork.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Routing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AvoidanceTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 30})
    void idleAgentsOnOnePointPart(int count) {
        Scene scene = Scene.open();
        IntStream.range(0, count).forEach(i -> scene.sim.spawn("agent", 5, 5));
        scene.play(10);
        scene.worstOverlap = 0;
        scene.play(1);
        assertThat(scene.worstOverlap).isLessThan(0.01);
    }

    @Test
    void neighboursWithEqualVelocityDoNotDisturbEachOther() {
        Scene scene = Scene.open();
        long left = scene.walk("agent", 0, 0, 0, 10);
        long right = scene.walk("agent", 1, 0, 1, 10);
        scene.play(5.1);
        assertThat(scene.distance(left, 0, 10) + scene.distance(right, 1, 10)).isZero();
    }

    @Test
    void twoAgentsExactlyHeadOnPassInTheOpen() {
        Scene scene = Scene.open();
        long east = scene.walk("agent", 0, 0, 10, 0);
        long west = scene.walk("agent", 10, 0, 0, 0);
        scene.play(6);
        assertThat(List.of(east, west)).allMatch(scene::arrived);
        assertThat(scene.worstOverlap).isLessThan(0.001);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 1.5})
    void twoAgentsExactlyHeadOnPassInACorridorTwoCellsWide(double y) {
        Scene scene = Scene.of("............\n............");
        long east = scene.walk("agent", 0.5, y, 11.5, y);
        long west = scene.walk("agent", 11.5, y, 0.5, y);
        scene.play(8);
        assertThat(List.of(east, west)).allMatch(scene::arrived);
        assertThat(scene.worstOverlap).isLessThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({"1, 6, 1", "1, 1, 20", "2, 8, 20", "3, 8, 40"})
    void crowdsTakeTurnsInAPassageTooNarrowForBoth(int width, int length, int eachWay) {
        Scene scene =
                new Scene(new Grid(40 + length, 20, (x, y) -> x < 20 || x >= 20 + length || (y >= 9 && y < 9 + width)));
        for (int i = 0; i < eachWay; i++) {
            int x = 2 + 2 * (i / 9);
            int y = 2 + 2 * (i % 9);
            scene.walk("agent", x, y, 40 + length - x, y);
            scene.walk("agent", 40 + length - x, y, x, y);
        }
        scene.play(180);
        assertThat(scene.ended.values()).hasSize(2 * eachWay).allMatch(MoveEnded::arrived);
        assertThat(scene.worstOverlap).isLessThan(0.01);
    }

    @Test
    void anAgentThatIsStuckTriesAgainAndThenReportsItWhoeverWalksNearby() {
        Scene scene = Scene.of("..........\n##########\n..........");
        scene.sim.spawn("statue", 5.5f, 0.5f);
        long blocked = scene.walk("agent", 0.5, 0.5, 9.5, 0.5);
        long patroller = scene.walk("agent", 5.5, 2.5, 7.5, 2.5);
        scene.sim.on(MoveEnded.class, end -> scene.sim.send(new MoveTo(patroller, 13 - scene.sim.x(patroller), 2.5f)));
        scene.play(10);
        assertThat(scene.ended).doesNotContainKey(blocked);
        scene.play(10);
        assertThat(scene.ended.get(blocked).outcome()).isEqualTo(MoveEnded.Outcome.STUCK);
    }

    @Test
    void walkersInACrampedRoomNeverFreezeForLong() {
        Scene scene = Scene.of("....######\n..........\n....######");
        Random random = new Random(1);
        List<Long> arrivals = new ArrayList<>();
        scene.sim.on(MoveEnded.class, end -> arrivals.add(end.arrived() ? scene.sim.tick() : -1));
        LongConsumer sendOff = agent -> {
            int x = random.nextInt(10);
            scene.sim.send(new MoveTo(agent, x + 0.5f, x < 4 ? random.nextInt(3) + 0.5f : 1.5f));
        };
        scene.sim.on(MoveEnded.class, end -> sendOff.accept(end.entity()));
        IntStream.range(0, 6).forEach(i -> sendOff.accept(scene.sim.spawn("agent", i % 3 + 0.5f, i % 2 + 0.5f)));
        scene.play(600);
        assertThat(arrivals.stream()
                        .filter(tick -> tick >= 0)
                        .map(tick -> tick / (60 * 30))
                        .distinct())
                .as("minutes with an arrival")
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void aQueueToOneGoalSettlesRoundACorner() {
        Scene scene = new Scene(new Grid(30, 6, (x, y) -> y < 2 || x >= 28));
        IntStream.range(0, 24).forEach(i -> scene.walk("agent", i + 0.5, 1, 29, 5));
        scene.play(40);
        assertThat(scene.ended.values()).hasSize(24).allMatch(MoveEnded::arrived);
    }

    @Test
    void aSolidEntityIsWalkedRoundAndNeverPushed() {
        Scene scene = Scene.open();
        long statue = scene.sim.spawn("statue", 5, 0);
        long agent = scene.walk("agent", 0, 0, 10, 0);
        for (int tick = 0; tick < 180; tick++) {
            scene.sim.step();
            assertThat(scene.distance(agent, 5, 0)).isGreaterThan(0.799);
        }
        assertThat(scene.arrived(agent)).isTrue();
        assertThat(scene.distance(statue, 5, 0)).isZero();
    }

    @ParameterizedTest
    @EnumSource(Routing.class)
    void aGroupSentToOnePointGathersRoundIt(Routing routing) {
        Scene scene = new Scene(new Grid(40, 20, (x, y) -> x != 20 || y > 14));
        for (int i = 0; i < 50; i++) {
            scene.sim.send(
                    new MoveTo(scene.sim.spawn("agent", 1.5f + i % 5, 1.5f + i % 10 + i % 50 / 10f), 30, 8, routing));
        }
        scene.play(50);
        assertThat(Arrays.stream(scene.sim.entities("agent")))
                .allMatch(agent -> scene.arrived(agent) && scene.distance(agent, 30, 8) < 9);
    }
}
