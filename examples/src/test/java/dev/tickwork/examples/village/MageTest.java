package dev.tickwork.examples.village;

import static dev.tickwork.examples.village.Feature.EVASION;
import static dev.tickwork.examples.village.Feature.NEEDS;
import static dev.tickwork.examples.village.Feature.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.SetStat;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Damaged;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.smartobjects.Fragment;
import dev.tickwork.smartobjects.InteractionEnded;
import dev.tickwork.smartobjects.Memories;
import dev.tickwork.state.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MageTest {
    @Test
    void sentByHandTheMageReachesAllFourEdges() {
        Simulation sim = Village.builder().build().start(1);
        long mage = sim.entities("mage")[0];
        for (float[] edge : new float[][] {{20.5f, 0.5f}, {63.5f, 20.5f}, {40.5f, 63.5f}, {0.5f, 40.5f}}) {
            sim.send(new MoveTo(mage, edge[0], edge[1]));
            for (int tick = 0; tick < Scene.DAY && (sim.x(mage) != edge[0] || sim.y(mage) != edge[1]); tick++) {
                sim.step();
            }
            assertThat(new float[] {sim.x(mage), sim.y(mage)}).isEqualTo(edge);
        }
    }

    @ParameterizedTest
    @CsvSource({"tower, energy, sleep", "bread, hunger, eat", "barrel, thirst, drink"})
    void withOnlyTheTowerFoodOrBarrelsAndThatNeedAtAHalfHeUsesTheRightOne(String object, String need, String use) {
        Scene scene = new Scene();
        long mage = scene.place("mage", 20, 20);
        scene.place(object, 28, 20);
        scene.sim.send(new SetStat(mage, need, 0.5f));
        scene.playUntil(() -> !scene.uses.isEmpty());
        assertThat(scene.done()).containsExactly(use);
        assertThat(scene.sim.stat(mage, need)).isGreaterThan(0.6f);
    }

    @ParameterizedTest
    @CsvSource({"energy, sleep", "hunger, eat", "thirst, drink"})
    void amongAllThreeHeStillUsesTheRightOne(String need, String use) {
        Scene scene = new Scene();
        long mage = scene.place("mage", 20, 20);
        scene.place("tower", 28, 20);
        scene.place("bread", 12, 20);
        scene.place("barrel", 20, 28);
        scene.sim.send(new SetStat(mage, need, 0.5f));
        scene.playUntil(() -> !scene.uses.isEmpty());
        assertThat(scene.done()).containsExactly(use);
    }

    @Test
    void heSleepsUnharmedAmongThreeEnemiesUntilHeIsRested() {
        Scene scene = new Scene(WANDERING);
        long mage = sleeperAmong(3, scene);
        scene.playUntil(() -> !scene.uses.isEmpty());
        assertThat(scene.done()).containsExactly("sleep");
        assertThat(scene.sim.stat(mage, "energy")).isCloseTo(1, within(0.001f));
        assertThat(scene.sim.stat(mage, "health")).isEqualTo(1);
    }

    @Test
    void aCrowdWakesHim() {
        Scene scene = new Scene(WANDERING);
        long mage = sleeperAmong(4, scene);
        scene.play(0.1);
        assertThat(scene.uses).extracting(InteractionEnded::completed).containsExactly(false);
        assertThat(scene.sim.is(mage, "invulnerable")).isFalse();
    }

    private static long sleeperAmong(int enemies, Scene scene) {
        long mage = scene.place("mage", 20, 20);
        scene.place("tower", 20, 20);
        scene.sim.send(new SetStat(mage, "energy", 0.5f));
        scene.playUntil(() -> scene.sim.is(mage, "hidden"));
        // The first is within a blow's reach.
        for (int i = 0; i < enemies; i++) {
            scene.sim.spawn("enemy", scene.sim.x(mage) + 0.85f + i, scene.sim.y(mage));
        }
        return mage;
    }

    @Test
    void heGivesUpAnErrandThatAnEnemyBlocks() {
        Scene scene = new Scene(Village.builder(WANDERING).set("prefabs.enemy.mind", null));
        long mage = scene.place("mage", 20, 20);
        scene.place("barrel", 30, 20);
        long farBarrel = scene.place("barrel", 2, 20);
        scene.sim.send(new SetStat(mage, "thirst", 0.5f));
        scene.playUntil(() -> scene.sim.x(mage) > 23);
        scene.place("enemy", 29, 20);
        scene.playUntil(() -> !scene.uses.isEmpty());
        assertThat(scene.uses).extracting(InteractionEnded::object).containsExactly(farBarrel);
        assertThat(scene.sim.stat(mage, "health")).isEqualTo(1);
    }

    @Test
    void saltyFoodThatKeepsComingMakesHimThirstyForGood() {
        Scene scene = new Scene(WANDERING);
        long mage = scene.place("mage", 20, 20);
        scene.place("herring", 21, 20);
        for (int meal = 1; meal <= 3; meal++) {
            scene.sim.send(new SetStat(mage, "hunger", 0.5f));
            scene.play(5);
            assertThat(scene.sim.get(Memories.class).of(Entity.slot(mage)))
                    .filteredOn(fragment -> fragment.memory().equals("parched"))
                    .extracting(Fragment::isPermanent)
                    .containsExactly(meal == 3);
        }
    }

    @Test
    void withNeedsOffHeOnlyWandersAndEvades() {
        Scene scene = new Scene(NEEDS);
        long mage = scene.place("mage", 20, 20);
        List.of("tower", "bread", "barrel", "book").forEach(object -> scene.place(object, 22, 20));
        List.of("energy", "hunger", "thirst").forEach(need -> scene.sim.send(new SetStat(mage, need, 0.1f)));
        assertThat(scene.walkedIn(60, mage)).isGreaterThan(50);

        long enemy = scene.sim.spawn("enemy", scene.sim.x(mage) + (scene.sim.x(mage) < 20 ? -2 : 2), scene.sim.y(mage));
        scene.playUntil(() -> scene.distance(mage, enemy) > 4.5);
        scene.play(30);
        assertThat(scene.uses).isEmpty();
        assertThat(scene.sim.stat(mage, "thirst")).isEqualTo(0.1f);
        assertThat(scene.sim.stat(mage, "health")).isEqualTo(1);
    }

    @Test
    void withWanderingOffHeStandsUntilANeedMovesHim() {
        Scene scene = new Scene(WANDERING);
        long mage = scene.place("mage", 20, 20);
        scene.place("barrel", 30, 20);
        assertThat(scene.walkedIn(50, mage)).isZero();
        assertThat(scene.walkedIn(20, mage)).isGreaterThan(8);
        assertThat(scene.done()).containsExactly("drink");
        assertThat(scene.walkedIn(20, mage)).isZero();
    }

    @Test
    void withWanderingOffHeStandsUntilAnEnemyMovesHim() {
        Scene scene = new Scene(WANDERING);
        long mage = scene.place("mage", 20, 20);
        assertThat(scene.walkedIn(10, mage)).isZero();
        scene.place("enemy", 24, 20);
        scene.play(4);
        assertThat(scene.sim.x(mage)).isLessThan(17);
        assertThat(scene.sim.stat(mage, "health")).isEqualTo(1);
    }

    @Test
    void withEvasionOffACrowdHitsHimForAboutATenthEveryTwoSeconds() {
        Scene scene = new Scene(WANDERING, EVASION);
        List<Damaged> blows = scene.heard(Damaged.class);
        scene.place("mage", 20, 20);
        scene.place("enemy", 22, 20);
        scene.place("enemy", 17, 20);
        scene.place("enemy", 20, 24);
        scene.playUntil(() -> !blows.isEmpty());
        scene.play(7);
        assertThat(blows)
                .hasSize(4)
                .allSatisfy(blow -> assertThat(blow.amount()).isBetween(0.08f, 0.12f));
    }
}
