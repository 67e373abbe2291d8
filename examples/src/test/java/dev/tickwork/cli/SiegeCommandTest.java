package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.bt.Trees;
import dev.tickwork.examples.siege.Siege;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.logic.Status;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Entity;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiegeCommandTest {
    private final Simulation sim =
            Siege.builder().set("spawners", null).set("map", null).build().start(1);

    @Test
    void passesTheSyncTestWithLossesOnBothSides() {
        Outcome outcome = Outcome.of("siege", "--sync-test", "--json");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .contains("\"tick\":3600", "\"syncTest\":\"passed\"")
                .containsPattern("\"fallen\":\\{\"orc\":[1-9]\\d*,\"goblin\":[1-9]");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyBehaviourHappensInTheShippedGame(int seed) {
        Simulation game = Siege.builder().build().start(seed);
        Set<String> done = new HashSet<>();
        game.get(Trees.class).trace((slot, node, status) -> {
            if (status != Status.FAILURE) {
                done.add(node.type());
            }
        });
        game.step(30 * Siege.SECONDS);
        assertThat(done)
                .contains("Patrol", "LastAttacker", "NearestEnemy", "WeakestEnemy", "Chase", "Attack", "ReturnHome");
    }

    @Test
    void aMonsterAlonePatrolsRoundItsHome() {
        long orc = sim.spawn("orc", 0, 0);
        double farthest = 0;
        for (int tick = 0; tick < 1800; tick++) {
            sim.step();
            farthest = Math.max(farthest, fromOrigin(orc));
        }
        assertThat(farthest).isBetween(4.0, 8.01);
    }

    @Test
    void orcsChaseAndStrikeTheNearestAndGoblinsTheWeakest() {
        long orc = sim.spawn("orc", 0, 0);
        long nearGoblin = dummy("goblin", 3, 0, 8);
        long weakGoblin = dummy("goblin", -6, 0, 5);
        long goblin = sim.spawn("goblin", 0, 100);
        long nearOrc = dummy("orc", 3, 100, 8);
        long weakOrc = dummy("orc", -6, 100, 5);
        sim.step(90);

        assertThat(sim.x(orc)).isGreaterThan(1.5f);
        assertThat(sim.stat(nearGoblin, "health")).isLessThan(8);
        assertThat(sim.stat(weakGoblin, "health")).isEqualTo(5);
        assertThat(sim.x(goblin)).isLessThan(-4.5f);
        assertThat(sim.stat(nearOrc, "health")).isEqualTo(8);
        assertThat(sim.stat(weakOrc, "health")).isLessThan(5);
    }

    @Test
    void aGoblinLeavesTheWeakestToStrikeBack() {
        long goblin = sim.spawn("goblin", 0, 0);
        long weak = dummy("orc", -7, 0, 2);
        sim.step(2);
        assertThat(foeOf(goblin)).isEqualTo(Entity.slot(weak));

        long bully = sim.spawn("orc", 0.8f, 0);
        sim.step(30);
        assertThat(foeOf(goblin)).isEqualTo(Entity.slot(bully));
        assertThat(sim.stat(bully, "health")).isLessThan(8);
    }

    @Test
    void aMonsterLedTooFarGoesAllTheWayHome() {
        long orc = sim.spawn("orc", 0, 0);
        long lure = sim.spawn("goblin", 4, 0);
        sim.send(new MoveTo(lure, 200, 0));
        while (fromOrigin(orc) <= 12 && sim.tick() < 300) {
            sim.step();
        }
        assertThat(sim.x(orc)).isBetween(12f, 12.5f);

        sim.send(new SetPosition(lure, 8, 3));
        sim.send(new MoveTo(lure, 8, 3.5f));
        sim.send(new SuspendMind(lure));
        sim.step(118);
        assertThat(fromOrigin(orc)).isLessThan(2.5);
        assertThat(sim.stat(lure, "health")).isEqualTo(8);
    }

    private long dummy(String prefab, float x, float y, float health) {
        long dummy = sim.spawn(prefab, x, y);
        sim.send(new SuspendMind(dummy));
        sim.send(new SetStat(dummy, "health", health));
        return dummy;
    }

    private int foeOf(long monster) {
        return sim.get(Blackboard.class).entity("foe").get(Entity.slot(monster));
    }

    private double fromOrigin(long entity) {
        return Math.hypot(sim.x(entity), sim.y(entity));
    }
}
