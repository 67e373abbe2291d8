package dev.tickwork.examples.village;

import static dev.tickwork.examples.village.Feature.EVASION;
import static dev.tickwork.examples.village.Feature.WANDERING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.SetStat;
import dev.tickwork.combat.Died;
import dev.tickwork.smartobjects.InteractionEnded;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagicTest {
    private static Scene library() {
        Scene scene = new Scene(WANDERING);
        scene.place("primer", 10, 20);
        scene.place("book", 20, 10);
        scene.place("tome", 30, 20);
        return scene;
    }

    @Test
    void withOnlyBooksHeOpensAllThenRechargesThenKills() {
        Scene scene = library();
        List<Died> deaths = scene.heard(Died.class);
        long mage = scene.place("mage", 20, 20);
        scene.playUntil(() -> scene.sim.stat(mage, "magic") >= 4);
        assertThat(scene.done()).startsWith("open", "open", "open", "recharge");

        long enemy = scene.sim.spawn("enemy", scene.sim.x(mage), scene.sim.y(mage) + 4);
        scene.play(1);
        assertThat(deaths).containsExactly(new Died(enemy, "enemy", mage));
    }

    @Test
    void twoMagesShareTheOpening() {
        Scene scene = library();
        long west = scene.place("mage", 15, 20);
        long east = scene.place("mage", 25, 20);
        scene.playUntil(() -> scene.sim.stat(west, "magic") > 0 && scene.sim.stat(east, "magic") > 0);
        assertThat(scene.uses)
                .filteredOn(use -> use.interaction().equals("open"))
                .extracting(InteractionEnded::user)
                .hasSize(3)
                .contains(west, east);
        assertThat(scene.done()).startsWith("open", "open", "open").doesNotContain("read");
    }

    @Test
    void aLaterMageGainsMagicByReadingAnyBook() {
        Scene scene = library();
        scene.place("mage", 20, 20);
        scene.playUntil(() -> scene.sim.entities("closed").length == 0);
        long late = scene.place("mage", 20, 30);
        scene.playUntil(() -> scene.sim.stat(late, "magic") > 0);
        assertThat(scene.uses)
                .filteredOn(use -> use.user() == late)
                .extracting(InteractionEnded::interaction)
                .containsExactly("read", "recharge");
    }

    @ParameterizedTest
    @CsvSource({"primer, 1.5", "book, 2", "tome, 2.5"})
    void eachBookRechargesByItsOwnAmount(String book, float amount) {
        Scene scene = new Scene();
        long mage = scene.place("mage", 20, 20);
        scene.place(book, 22, 20);
        scene.playUntil(() -> scene.sim.stat(mage, "magic") > 0);
        assertThat(scene.sim.stat(mage, "magic")).isEqualTo(amount);
    }

    @Test
    void aPointIsOneBoltEveryThreeSecondsAndOneBoltKills() {
        Scene scene = new Scene(Village.builder(WANDERING, EVASION).set("prefabs.enemy.mind", null));
        List<Died> deaths = scene.heard(Died.class);
        long mage = scene.place("mage", 20, 20);
        scene.sim.send(new SetStat(mage, "magic", 2));
        scene.place("enemy", 23, 20);
        scene.place("enemy", 16, 20);
        scene.place("enemy", 20, 24);
        scene.play(2.9);
        assertThat(deaths).hasSize(1);
        scene.play(10);
        assertThat(deaths).hasSize(2);
        assertThat(scene.sim.stat(mage, "magic")).isZero();
    }
}
