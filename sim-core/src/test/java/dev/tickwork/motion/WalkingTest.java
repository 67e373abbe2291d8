package dev.tickwork.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Scenes;
import dev.tickwork.SetPosition;
import dev.tickwork.SetTag;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.SetLink;
import dev.tickwork.grid.Space;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Route;
import dev.tickwork.nav.Routing;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Rejected;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WalkingTest {
    private static final String TWO_WAYS = """
            .........
            .###.###.
            .........""";

    @Test
    void roundsASingleWallCellWithoutClippingItsCorner() {
        Scene scene = Scene.of("...\n.#.\n...");
        long agent = scene.walk("agent", 0.5, 0.5, 2.5, 2.5);
        scene.play(2.2);
        assertThat(scene.distance(agent, 2.5, 2.5)).isZero();
    }

    @Test
    void walksRoundACostlyCentre() {
        Scene scene = Scene.of("...\n.~.\n...");
        long agent = scene.walk("agent", 0.5, 1.5, 2.5, 1.5);
        scene.play(0.7);
        assertThat(Math.abs(scene.sim.y(agent) - 1.5)).isGreaterThan(0.5);
    }

    @Test
    void aGoalAtTheStartIsReachedAtOnceAndOneOffTheMapIsRejected() {
        Scene scene = Scene.of("..");
        List<Rejected> rejected = Scenes.heard(scene.sim, Rejected.class);
        long agent = scene.walk("agent", 0.5, 0.5, 0.5, 0.5);
        scene.sim.send(new MoveTo(agent, -3, 0.5f));
        scene.sim.step();
        assertThat(scene.arrived(agent)).isTrue();
        assertThat(rejected).extracting(Rejected::reason).containsExactly("(-3, 0.5) is off the map, which is 2x1");
    }

    @Test
    void twentyWalledInAgentsAreRefusedBeforeAnyRequestIsQueued() {
        Scene scene = new Scene(new Grid(512, 512, (x, y) -> x != 256));
        List<Rejected> rejected = Scenes.heard(scene.sim, Rejected.class);
        List<Long> agents = IntStream.range(0, 20)
                .mapToObj(i -> scene.walk("agent", 0.5, i + 0.5, 500, 500))
                .toList();
        scene.sim.step();
        assertThat(rejected).hasSize(20);
        assertThat(agents).noneMatch(agent -> scene.sim.get(Navigation.class).isWaiting(Entity.slot(agent)));
    }

    @Test
    void anEditReroutesOnlyThoseWhoseWayItTouches() {
        Scene scene = Scene.of(TWO_WAYS);
        long top = scene.walk("agent", 0.5, 0.5, 8.5, 0.5);
        long bottom = scene.walk("agent", 4.5, 2.5, 8.5, 2.5);
        scene.play(0.5);
        Navigation navigation = scene.sim.get(Navigation.class);
        Route untouched = navigation.route(Entity.slot(bottom));

        scene.sim.send(new SetCell(6, 0, Cell.WALL));
        scene.sim.step();

        assertThat(navigation.route(Entity.slot(bottom))).isSameAs(untouched);
        scene.removeArrivals();
        scene.play(7);
        assertThat(scene.arrived(top)).isTrue();
    }

    @Test
    void aDoorShutOnTopOfAnAgentPutsItOutsideAndARewindOpensItAgain() {
        Scene scene = Scene.of(TWO_WAYS);
        long agent = scene.sim.spawn("agent", 4.5f, 1.4f);
        Snapshot open = scene.sim.snapshot();
        scene.sim.send(new SetCell(4, 1, Cell.WALL));
        scene.play(0.1);
        assertThat(scene.sim.y(agent)).isLessThan(1);

        scene.sim.restore(open);
        assertThat(scene.sim.get(Space.class).grid().isOpen(4, 1)).isTrue();
    }

    @Test
    void aWaryAgentTurnsFromAWallLongBeforeItGetsThere() {
        Scene scene = Scene.of("..........\n..........\n......#...\n..........\n..........");
        long agent = scene.sim.spawn("agent", 1.5f, 2.5f);
        Steering steering = scene.sim.get(Steering.class);
        steering.avoidWalls(Entity.slot(agent), 3);

        for (int tick = 0; tick < 60; tick++) {
            steering.seek(Entity.slot(agent), 9.5f, 2.5f);
            scene.sim.step();
        }

        assertThat(scene.sim.x(agent)).as("short of the wall").isLessThan(5.5f);
        assertThat(Math.abs(scene.sim.y(agent) - 2.5f)).isGreaterThan(0.3f);
    }

    @Test
    void anEditStaysInItsOwnSimulation() {
        Scene scene = Scene.of(TWO_WAYS);
        scene.sim.send(new SetCell(4, 1, Cell.WALL));
        scene.sim.step();
        assertThat(scene.sim.scenario().start(1).get(Space.class).grid().isOpen(4, 1))
                .isTrue();
    }

    @Test
    void anAgentFasterThanACellATickStopsAtAThinWall() {
        Scene scene = Scene.of("....#....");
        long bullet = scene.sim.spawn("bullet", 0.5f, 0.5f);
        scene.sim.get(Steering.class).steer(Entity.slot(bullet), 100, 0);
        scene.play(1);
        assertThat(scene.sim.x(bullet)).isCloseTo(3.6f, within(0.01f));
    }

    @Test
    void aDoorLetsThroughOnlyWhoeverHoldsItsKey() {
        Scene scene = Scene.of("..D..\n..#..");
        long porter = scene.walk("porter", 1.5, 0.5, 4.5, 1.5);
        long agent = scene.walk("agent", 0.5, 1.5, 4.5, 0.5);
        scene.play(4);
        assertThat(scene.ended.keySet()).containsExactly(porter);

        scene.sim.send(new SetTag(agent, "gold", true));
        scene.sim.send(new MoveTo(agent, 4.5f, 0.5f));
        scene.play(4);
        assertThat(scene.arrived(agent)).isTrue();
    }

    @Test
    void aLargeAgentTakesTheWideWay() {
        Scene scene = Scene.of("""
                .........
                ....#....
                ....#....
                .........
                .........""");
        long ogre = scene.walk("ogre", 1, 1, 8, 1);
        scene.play(2.5);
        assertThat(scene.sim.y(ogre)).isGreaterThan(3.5f);
        scene.play(4);
        assertThat(scene.arrived(ogre)).isTrue();
    }

    @Test
    void takesTheStairsToAnotherFloor() {
        Scene scene = Scene.of("....#....");
        scene.sim.send(new SetLink(new Link(3, 0, 5, 0, 1), true));
        long agent = scene.walk("agent", 0.5, 0.5, 8.5, 0.5);
        scene.play(3.2);
        assertThat(scene.arrived(agent)).isTrue();
    }

    @Test
    void aPartialRouteEndsAsNearAsItCan() {
        Scene scene = Scene.of("....#....");
        long agent = scene.sim.spawn("agent", 0.5f, 0.5f);
        scene.sim.send(new MoveTo(agent, 8.5f, 0.5f, Routing.PARTIAL));
        scene.play(2);
        assertThat(scene.sim.x(agent)).isCloseTo(3.5f, within(0.11f));
    }

    @Test
    void aPartialRouteGoesOnOnceTheWayOpens() {
        Scene scene = Scene.of("....#....");
        long agent = scene.sim.spawn("agent", 0.5f, 0.5f);
        scene.sim.send(new MoveTo(agent, 8.5f, 0.5f, Routing.PARTIAL));
        scene.sim.send(new SetCell(4, 0, Cell.OPEN), 4, 0);
        scene.play(5);
        assertThat(scene.sim.x(agent)).isEqualTo(8.5f);
    }

    @Test
    void anIdleAgentPutAgainstAWallStepsOutOfIt() {
        Scene scene = Scene.of(".#");
        long agent = scene.sim.spawn("agent", 0.5f, 0.5f);
        scene.sim.send(new SetPosition(agent, 0.95f, 0.5f));
        scene.play(0.04);
        assertThat(scene.sim.x(agent)).isLessThan(0.6f);
    }

    @Test
    void aBodyThatTheGameMovesIsOnlyToldHow() {
        Scene scene = Scene.of(TWO_WAYS);
        long puppet = scene.walk("puppet", 0.5, 0.5, 8.5, 2.5);
        Motion motion = scene.sim.get(Motion.class);
        scene.play(1);
        assertThat(scene.distance(puppet, 0.5, 0.5)).isZero();

        for (int tick = 0; tick < 240 && !scene.arrived(puppet); tick++) {
            int slot = Entity.slot(puppet);
            scene.sim.send(new SetPosition(
                    puppet,
                    scene.sim.x(puppet) + motion.velocityX(slot) / 35,
                    scene.sim.y(puppet) + motion.velocityY(slot) / 35));
            scene.sim.step();
        }
        assertThat(scene.arrived(puppet)).isTrue();
    }
}
