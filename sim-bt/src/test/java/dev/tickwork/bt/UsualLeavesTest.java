package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.combat.Combat;
import dev.tickwork.combat.Damaged;
import dev.tickwork.content.ContentException;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.ResumeMind;
import dev.tickwork.logic.Status;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.motion.Motion;
import dev.tickwork.state.Entity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsualLeavesTest {
    private static final List<String> WALLED = List.of("......", ".#....", "......");

    private static Scenario.Builder with(String tree) {
        return Scenario.builder().use(new BehaviorTrees()).json("""
                        {"blackboard": {"foe": {"type": "entity"}, "seen": 0},
                         "prefabs": {"rat": {"stats": {"health": 100}},
                                     "guard": {"speed": 3, "stats": {"health": 9}, "mind": "guard",
                                               "sight": {"range": 9, "seeks": "rat", "throughWalls": true}}}}""").set("trees.guard", tree.replace("'", "\""));
    }

    private static Simulation start(String tree) {
        return with(tree).build().start(1);
    }

    /** Where the guard is each time that its tree succeeds. */
    private static List<String> stops(Simulation sim, long guard) {
        List<String> stops = new ArrayList<>();
        sim.get(Trees.class).trace((slot, node, status) -> {
            if (status == Status.SUCCESS) {
                stops.add((int) sim.x(guard) + "," + (int) sim.y(guard));
            }
        });
        return stops;
    }

    private static List<Long> blows(Simulation sim) {
        List<Long> ticks = new ArrayList<>();
        sim.on(Damaged.class, blow -> ticks.add(sim.tick()));
        return ticks;
    }

    private static void interrupt(Simulation sim, long guard) {
        sim.send(new SuspendMind(guard));
        sim.send(new ResumeMind(guard));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Patrol", "ReturnHome", "LastAttacker", "Attack"})
    void eachLoadsWithNoParametersAndRewinds(String leaf) {
        Simulation sim =
                with("{'class': '" + leaf + "'}").set("map", WALLED).build().start(1);
        sim.spawn("guard", 2.5f, 0.5f);
        sim.spawn("rat", 3.2f, 0.5f);
        assertThat(new SyncTest(sim).step(200)).isEmpty();
    }

    @Test
    void aPatrolGoesRoundAndResumesWhereItLeftOff() {
        Simulation sim = start("{'class': 'Patrol', 'points': [[3, 0], [3, 3], [0, 0]], 'relative': true}");
        long guard = sim.spawn("guard", 10.5f, 20.5f);
        List<String> stops = stops(sim, guard);
        sim.step(45);
        interrupt(sim, guard);
        sim.step(110);
        assertThat(stops).containsExactly("13,20", "13,23", "10,20", "13,20");
    }

    @Test
    void aPatrolPausesAndPassesOverAPointInAWall() {
        Simulation sim = with("{'class': 'Patrol', 'points': [[3.5, 0.5], [1.5, 1.5], [0.5, 0.5]], 'pause': 2}")
                .set("map", WALLED)
                .build()
                .start(1);
        long guard = sim.spawn("guard", 0.5f, 0.5f);
        List<String> stops = stops(sim, guard);
        sim.step(85);
        assertThat(sim.x(guard)).isEqualTo(3.5f);
        assertThat(stops).isEmpty();
        sim.step(115);
        assertThat(stops).containsExactly("3,0", "0,0");
    }

    @Test
    void aPatrolWithNoPointsKeepsNearAHomeThatJavaMoved() {
        Simulation sim = start("{'class': 'Patrol', 'radius': 2}");
        long guard = sim.spawn("guard", 0, 0);
        sim.get(Motion.class).setHome(Entity.slot(guard), 10, 0);
        List<String> stops = stops(sim, guard);
        sim.step(150);
        for (int tick = 0; tick < 900; tick++) {
            sim.step();
            assertThat(Math.hypot(sim.x(guard) - 10, sim.y(guard))).isLessThan(2.01);
        }
        assertThat(stops.stream().distinct()).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'ReturnHome'", "'GoTo', 'to': 'home'", "'Seek', 'to': 'Home'"})
    void homeIsWhereItWasSpawned(String leaf) {
        Simulation sim =
                start("{'class': 'Sequence', 'children': [{'class': 'Set', 'do': 'seen = max(seen, fromHome)'},"
                        + " {'class': " + leaf + "}]}");
        long guard = sim.spawn("guard", 1, 1);
        sim.send(new SetPosition(guard, 4, 5));
        sim.step(90);
        assertThat(sim.get(Blackboard.class).number("seen").get(Entity.slot(guard)))
                .isEqualTo(5);
        assertThat(Math.hypot(sim.x(guard) - 1, sim.y(guard) - 1)).isLessThan(0.06);
    }

    @Test
    void aTagNamedHomeKeepsItsMeaning() {
        Simulation sim = with("{'class': 'GoTo', 'to': 'home'}")
                .set("prefabs.home", "{}")
                .build()
                .start(1);
        long guard = sim.spawn("guard", 0, 0);
        sim.spawn("home", 5, 0);
        sim.step(90);
        assertThat(sim.x(guard)).isCloseTo(4.2f, within(0.1f));
    }

    @Test
    void theLastAttackerCountsWhileItIsRecentAndAlive() {
        Simulation sim = start("{'class': 'LastAttacker', 'within': 1, 'into': 'foe'}");
        long guard = sim.spawn("guard", 0, 0);
        long rat = sim.spawn("rat", 5, 0);
        List<String> successes = stops(sim, guard);
        sim.step(5);
        sim.get(Combat.class).damage(Entity.slot(guard), 1, Entity.slot(rat));
        sim.step(60);
        assertThat(successes).hasSize(30);
        assertThat(sim.get(Blackboard.class).entity("foe").get(Entity.slot(guard)))
                .isEqualTo(Entity.slot(rat));

        sim.get(Combat.class).damage(Entity.slot(guard), 1, Entity.slot(rat));
        sim.send(new Remove(rat));
        sim.step(5);
        assertThat(successes).hasSize(30);
    }

    @Test
    void theAttackerCanBeStruckBackByName() {
        Simulation sim = start("{'class': 'Attack', 'to': 'attacker', 'range': 4, 'damage': 7}");
        long guard = sim.spawn("guard", 0, 0);
        long near = sim.spawn("rat", 1, 0);
        long biter = sim.spawn("rat", 3, 0);
        sim.get(Combat.class).damage(Entity.slot(guard), 1, Entity.slot(biter));
        sim.step(10);
        assertThat(sim.stat(near, "health")).isEqualTo(100);
        assertThat(sim.stat(biter, "health")).isEqualTo(93);
    }

    @ParameterizedTest
    @ValueSource(strings = {"target", "rat"})
    void restartingAnAttackBringsNoBlowForward(String to) {
        Simulation sim = start("{'class': 'Attack', 'to': '" + to + "', 'range': 2, 'every': 0.5}");
        long guard = sim.spawn("guard", 0, 0);
        sim.spawn("rat", 2, 0);
        List<Long> blows = blows(sim);
        for (int tick = 0; tick < 40; tick++) {
            interrupt(sim, guard);
            sim.step();
        }
        assertThat(blows).containsExactly(1L, 16L, 31L);
    }

    @ParameterizedTest
    @CsvSource({"2.5, 1.5, 0", "4.5, 0.5, 0", "0.5, 0.5, 1"})
    void anAttackNeedsRangeAndPlainSight(float x, float y, int count) {
        Simulation sim = with("{'class': 'Attack', 'range': 3}")
                .set("map", WALLED)
                .build()
                .start(1);
        sim.spawn("guard", 0.5f, 1.5f);
        sim.spawn("rat", x, y);
        List<Long> blows = blows(sim);
        sim.step(10);
        assertThat(blows).hasSize(count);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    'LastAttacker', 'into': 'fo'                | there is no entity key "fo"
                    'LastAttacker', 'into': 'seen'              | there is no entity key "seen"
                    'LastAttacker', 'into': 'target'            | there is no entity key
                    'Patrol', 'points': [[1, 1]], 'radius': 2   | remove one
                    'Patrol', 'points': [[70, 1]]               | 70
                    'Attack', 'to': 'rta'                       | "rat"
                    """)
    void badParametersAreRefusedAtLoad(String leaf, String message) {
        assertThatThrownBy(
                        () -> with("{'class': " + leaf + "}").set("map", WALLED).build())
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(message);
    }
}
