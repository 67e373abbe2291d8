package dev.tickwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenes;
import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.world.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeaponsTest {
    private static String armedWith(String weapon) {
        return """
    {'map': ['............', '...#........', '............', '............', '............', '............'],
     'stats': {'magic': {}}, 'prefabs': {
      'mage': {'team': 'good', 'stats': {'magic': 2.5}, 'weapon': {'targets': 'orc', 'range': 6, %s}},
      'orc': {'stats': {'health': 9}}, 'runner': {'extends': 'orc', 'tags': ['orc'], 'speed': 3},
      'lurker': {'extends': 'orc', 'tags': ['orc', 'hidden']},
      'friend': {'extends': 'orc', 'tags': ['orc'], 'team': 'good'},
      'bolt': {'radius': 0.05, 'projectile': {'speed': 6, 'damage': 1, 'range': 20}}}}""".formatted(weapon);
    }

    @Test
    void firesAtItsPaceWhileAWholePointOfAmmunitionIsLeft() {
        Simulation sim = Scenes.start(armedWith("'fires': 'bolt', 'every': 3, 'ammo': 'magic'"));
        long mage = sim.spawn("mage", 0.5f, 0.5f);
        long orc = sim.spawn("orc", 4.5f, 0.5f);
        List<Fired> shots = Scenes.heard(sim, Fired.class);
        try (SyncTest test = new SyncTest(sim)) {
            assertThat(test.step(90)).isEmpty();
            assertThat(shots).containsExactly(new Fired(mage, orc));
            assertThat(test.step(1)).isEmpty();
            assertThat(shots).hasSize(2);
            assertThat(test.step(300)).isEmpty();
        }
        assertThat(sim.stat(mage, "magic")).isEqualTo(0.5f);
        assertThat(sim.stat(orc, "health")).isEqualTo(7);
    }

    @Test
    void picksTheNearestThatIsInRangeInSightAndFairGame() {
        Simulation sim = Scenes.start(armedWith("'damage': 1, 'if': 'other.health > 5'"));
        long mage = sim.spawn("mage", 2.5f, 1.5f);
        sim.spawn("orc", 4.5f, 1.5f);
        sim.spawn("orc", 8.5f, 5.5f);
        sim.spawn("lurker", 1.5f, 1.5f);
        sim.spawn("friend", 2.5f, 2.5f);
        sim.send(new SetStat(sim.spawn("orc", 2.5f, 0.5f), "health", 5));
        List<Fired> shots = Scenes.heard(sim, Fired.class);
        sim.step(5);
        assertThat(shots).isEmpty();

        sim.spawn("orc", 0.5f, 5.5f);
        long near = sim.spawn("orc", 2.5f, 4.5f);
        sim.step();
        assertThat(shots).containsExactly(new Fired(mage, near));
        assertThat(sim.stat(near, "health")).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"true, MINDS, 8", "true, COMBAT, 8", "false, COMBAT, 9"})
    void hitsACrossingRunnerOnlyByLeadingItAndWaitsToBeFired(boolean lead, Phase phase, float health) {
        Plugin trigger = setup -> setup.system("trigger", phase, setup.tag("mage"), slots -> {
            if (setup.world().tick() == 10) {
                assertThat(setup.require(Combat.class).fireWeapon(slots.first()))
                        .isTrue();
            }
        });
        Simulation sim = Scenes.start(armedWith("'fires': 'bolt', 'auto': false, 'lead': " + lead), trigger);
        sim.spawn("mage", 5.5f, 0.5f);
        long runner = sim.spawn("runner", 4.5f, 5.5f);
        sim.send(new MoveTo(runner, 11.5f, 5.5f));
        sim.step(120);
        assertThat(sim.stat(runner, "health")).isEqualTo(health);
    }

    @Test
    void aWeaponMustSayWhatItFires() {
        assertThat(Scenes.faults(Scenes.builder(armedWith("'every': 1"))))
                .singleElement()
                .asString()
                .contains("either \"fires\"");
        assertThat(Scenes.faults(Scenes.builder(armedWith("'damage': 1, 'ammo': 'magik'"))))
                .singleElement()
                .asString()
                .contains("did you mean \"magic\"");
    }
}
