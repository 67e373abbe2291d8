package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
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
    void sparesTheDistantAndTheInvulnerable() {
        List<Damaged> hits = Scenes.heard(sim, Damaged.class);
        sim.spawn("wolf", 1.5f, 0.5f);
        sim.spawn("ram", 1.5f, 0.5f);
        sim.spawn("sheep", 2.5f, 0.5f);
        sim.step(10);
        assertThat(hits).isEmpty();
    }
}
