package dev.tickwork.examples.village;

import static dev.tickwork.examples.village.Feature.EVASION;
import static dev.tickwork.examples.village.Feature.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Remove;
import dev.tickwork.SetPosition;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class EnemyTest {
    @Test
    void overTenDaysWithNoMageEnemiesComeOnlyAtNightNeverPassACapOfFiveAndNeverClogASpawnPoint() {
        Simulation sim = Village.builder()
                .set("caps.enemies", 5)
                .set("end", null)
                .build()
                .start(1);
        sim.send(new Remove(sim.entities("mage")[0]));
        long[] gates = sim.entities("gate");
        long[] lastClearAt = new long[gates.length];
        int most = 0;
        while (sim.tick() < 10 * Scene.DAY) {
            sim.step();
            int enemies = sim.entities("enemy").length;
            assertThat(enemies).isLessThanOrEqualTo(sim.get(Calendar.class).isNight() ? 5 : 0);
            most = Math.max(most, enemies);
            for (int i = 0; i < gates.length; i++) {
                if (sim.near(sim.x(gates[i]), sim.y(gates[i]), 1, "enemy", new long[5]) == 0) {
                    lastClearAt[i] = sim.tick();
                }
                assertThat(sim.tick() - lastClearAt[i]).isLessThan(3 * Scene.SECOND);
            }
        }
        assertThat(most).isEqualTo(5);
    }

    @Test
    void enemiesWithWanderingOffStandStillUntilTheySeeHimAndAgainOnceTheyLoseHim() {
        Scene scene = new Scene(WANDERING, EVASION);
        long mage = scene.place("mage", 2, 2);
        long enemy = scene.place("enemy", 20, 20);
        assertThat(scene.walkedIn(10, enemy)).isZero();

        scene.sim.send(new SetPosition(mage, 25.5f, 20.5f));
        scene.play(2);
        assertThat(scene.distance(enemy, mage)).isLessThan(2.5);

        scene.sim.send(new SetPosition(mage, 2.5f, 2.5f));
        scene.play(1.5);
        assertThat(scene.walkedIn(10, enemy)).isZero();
    }

    @Test
    void impsKeepTogetherWhereOtherEnemiesScatter() {
        assertThat(spreadOfFour("imp")).isLessThan(spreadOfFour("enemy") / 2);
    }

    /** The mean distance from the first of four, over the length of a night. */
    private static double spreadOfFour(String prefab) {
        Scene scene = new Scene();
        long[] group = new long[4];
        Arrays.setAll(group, i -> scene.place(prefab, 20, 20));
        double sum = 0;
        for (int second = 0; second < 36; second++) {
            scene.play(1);
            sum += Arrays.stream(group)
                    .mapToDouble(member -> scene.distance(group[0], member))
                    .sum();
        }
        return sum / 36 / 3;
    }
}
