package dev.tickwork.senses;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenes;
import dev.tickwork.SetPosition;
import dev.tickwork.Simulation;
import dev.tickwork.state.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensesTest {
    private final Simulation sim = Scenes.start("""
            {'map': {'rows': ['.........', '....#....', '....=....', '....*....'], 'legend': {'=': {'blocks': 'movement'}, '*': {'blocks': 'sight'}}},
             'prefabs': {'thief': {}, 'guard': {'sight': {'range': 5, 'seeks': 'thief', 'angle': 90, 'forget': 1}}}}""");
    private final Senses senses = sim.get(Senses.class);

    @ParameterizedTest
    @CsvSource({
        "2.5, 0.5, 7.4, 0.5, true, in range",
        "2.5, 0.5, 7.6, 0.5, false, out of range",
        "2.5, 0.5, 1.5, 0.5, false, behind",
        "0.5, 0.5, 2.5, 2.4, true, just inside the field of view",
        "0.5, 0.5, 2.5, 2.6, false, just outside it",
        "2.5, 1.5, 6.5, 1.5, false, behind a wall",
        "2.5, 2.5, 6.5, 2.5, true, behind a fence",
        "2.5, 3.5, 6.5, 3.5, false, behind fog"
    })
    void seesWhatIsInRangeInViewAndUnhidden(float x, float y, float thiefX, float thiefY, boolean sees, String why) {
        long guard = sim.spawn("guard", x, y);
        sim.spawn("thief", thiefX, thiefY);
        sim.step();
        assertThat(senses.seesTarget(Entity.slot(guard))).as(why).isEqualTo(sees);
    }

    @Test
    void remembersWhereATargetWasUntilItForgets() {
        int guard = Entity.slot(sim.spawn("guard", 2.5f, 1.5f));
        long thief = sim.spawn("thief", 3.5f, 1.5f);
        sim.step();
        sim.send(new SetPosition(thief, 5.5f, 1.5f));
        sim.step(30);
        assertThat(senses.target(guard)).isEqualTo(Entity.slot(thief));
        assertThat(senses.seesTarget(guard)).isFalse();
        assertThat(senses.lastKnownX(guard)).isEqualTo(3.5f);
        sim.step();
        assertThat(senses.target(guard)).isEqualTo(-1);
    }
}
