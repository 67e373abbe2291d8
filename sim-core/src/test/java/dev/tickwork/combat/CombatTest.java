package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Remove;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.state.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombatTest {
    private final Simulation sim = Scenes.start("""
            {'map': ['.......', '...#...'], 'prefabs': {
              'sheep': {'stats': {'health': 1}}, 'ram': {'extends': 'sheep', 'tags': ['sheep', 'invulnerable']},
              'wolf': {'contact': {'damage': 0.5, 'every': 2, 'hurts': 'sheep'}}}}""");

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
