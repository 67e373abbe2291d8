package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Remove;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.state.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombatTest {
    private final Simulation sim = Scenes.start("""
            {'map': ['.......', '...#...'], 'prefabs': {
              'sheep': {'stats': {'health': 1}}, 'ram': {'extends': 'sheep', 'tags': ['sheep', 'invulnerable']},
              'wolf': {'contact': {'damage': 0.5, 'every': 2, 'hurts': 'sheep'}}}}""");

    @Test
    void graceLetsACrowdHitNoFasterThanOneAndDamageSpansItsRange() {
        Simulation pack = Scenes.start("""
    {'prefabs': {'ox': {'stats': {'health': 1000}},
      'rat': {'contact': {'damage': [1, 3], 'every': 0.1, 'grace': 0.5, 'hurts': 'ox'}}}}""");
        pack.spawn("ox", 0, 0);
        for (int i = 0; i < 5; i++) {
            pack.spawn("rat", 0.1f * i, 0.5f);
        }
        List<Damaged> hits = Scenes.heard(pack, Damaged.class);
        try (SyncTest test = new SyncTest(pack)) {
            assertThat(test.step(1500)).isEmpty();
        }
        var amounts = hits.stream().mapToDouble(Damaged::amount).summaryStatistics();
        assertThat(amounts.getCount()).isEqualTo(100);
        assertThat(amounts.getMin()).isBetween(1.0, 1.2);
        assertThat(amounts.getMax()).isBetween(2.8, 3.0);
    }

    @Test
    void contactHurtsAtItsPaceUntilDeath() {
        long sheep = sim.spawn("sheep", 0.5f, 0.5f);
        long wolf = sim.spawn("wolf", 1.3f, 0.5f);
        List<Died> deaths = Scenes.heard(sim, Died.class);

        sim.step(60);
        assertThat(sim.stat(sheep, "health")).isEqualTo(0.5f);
        sim.step();
        assertThat(deaths).containsExactly(new Died(sheep, "sheep", wolf));
        assertThat(sim.isAlive(sheep)).isFalse();
    }

    @Test
    void remembersWhoStruckLastAndWhenUntilTheAttackerIsGone() {
        Combat combat = sim.get(Combat.class);
        int sheep = Entity.slot(sim.spawn("sheep", 0.5f, 0.5f));
        sim.step(4);
        assertThat(combat.lastAttacker(sheep)).isEqualTo(-1);
        assertThat(combat.lastStruckAt(sheep)).isEqualTo(-1);

        long wolf = sim.spawn("wolf", 1.3f, 0.5f);
        sim.step(3);
        assertThat(combat.lastAttacker(sheep)).isEqualTo(Entity.slot(wolf));
        sim.send(new Remove(wolf));
        sim.step();
        assertThat(combat.lastAttacker(sheep)).isEqualTo(-1);
        assertThat(combat.lastStruckAt(sheep)).isEqualTo(5);
    }

    @Test
    void sparesTheDistantAndTheInvulnerable() {
        List<Damaged> hits = Scenes.heard(sim, Damaged.class);
        sim.spawn("wolf", 1.5f, 0.5f);
        sim.spawn("ram", 1.5f, 0.5f);
        sim.spawn("sheep", 2.5f, 0.5f);
        sim.step(10);
        assertThat(hits).isEmpty();
    }
}
