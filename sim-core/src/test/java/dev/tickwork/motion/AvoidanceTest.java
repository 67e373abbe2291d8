package dev.tickwork.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Routing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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

    @Test
    void agentsThatCannotPassTryAgainAndThenReportFailure() {
        Scene scene = Scene.of("..........");
        scene.walk("agent", 0.5, 0.5, 9.5, 0.5);
        scene.walk("agent", 9.5, 0.5, 0.5, 0.5);
        scene.play(8);
        assertThat(scene.ended).isEmpty();
        scene.play(8);
        assertThat(scene.ended.values()).isNotEmpty().first().matches(end -> !end.arrived());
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
