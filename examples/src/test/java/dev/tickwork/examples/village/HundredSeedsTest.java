package dev.tickwork.examples.village;

import static dev.tickwork.examples.village.Feature.EVASION;
import static dev.tickwork.examples.village.Feature.MAGIC;
import static dev.tickwork.examples.village.Feature.MEMORY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.smartobjects.InteractionEnded;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Plays ten days on each of 100 seeds, from {@code -Dtickwork.firstSeed} (1), and prints the figures of the docs. */
@Tag("soak")
class HundredSeedsTest {
    private static final long FIRST_SEED = Long.getLong("tickwork.firstSeed", 1);

    private static Totals usual;
    private static Totals forgetful;

    @BeforeAll
    static void play() {
        usual = new Totals();
        forgetful = new Totals(MEMORY);
    }

    @Test
    void withDefaultsTheMageLivesTenDaysOnAtLeastEightySeeds() {
        assertThat(usual.survivors).isGreaterThanOrEqualTo(80);
    }

    @Test
    void withoutEvasionAndMagicHeLivesOnAtMostTwenty() {
        assertThat(new Totals(EVASION, MAGIC).survivors).isLessThanOrEqualTo(20);
    }

    @Test
    void saltyFoodRaisesDrinking() {
        assertThat(usual.drinksADay()).isGreaterThan(1.1 * forgetful.drinksADay());
    }

    @Test
    void itIsTheSaltThatDoesIt() {
        Totals unsalted = new Totals("no salt", Village.builder().set("prefabs.herring.offers.eat.outcomes", null));
        assertThat(unsalted.drinksADay()).isCloseTo(forgetful.drinksADay(), within(0.05 * forgetful.drinksADay()));
    }

    @Test
    void badFoodIsVisitedLess() {
        assertThat(usual.shareOfLeftovers()).isLessThan(0.75 * forgetful.shareOfLeftovers());
    }

    @Test
    void outcomesOf47And29And24PercentComeOutSoWithinSamplingError() {
        double meals = usual.outcomes.size();
        assertThat(meals).isGreaterThan(500);
        Map.of("good", 0.47, "average", 0.29, "bad", 0.24).forEach((outcome, chance) -> {
            double standardError = Math.sqrt(chance * (1 - chance) / meals);
            assertThat(usual.outcomes.count(outcome) / meals).as(outcome).isCloseTo(chance, within(3 * standardError));
        });
    }

    private static final class Totals {
        /** Of all food but the leftovers, which have chances of their own. */
        final Multiset<String> outcomes = HashMultiset.create();

        int survivors;
        long ticks;
        int drinks;
        int leftovers;

        Totals(Feature... without) {
            this("without " + List.of(without), Village.builder(without));
        }

        Totals(String name, Scenario.Builder builder) {
            Scenario village = builder.build();
            for (long seed = FIRST_SEED; seed < FIRST_SEED + 100; seed++) {
                Simulation sim = village.start(seed);
                sim.on(InteractionEnded.class, use -> count(use, sim.prefab(use.object())));
                sim.step(10 * Scene.DAY);
                survivors += sim.isOver() ? 0 : 1;
                ticks += sim.tick();
            }
            System.out.printf(
                    "%s: %d live, %.2f drinks a day, %.1f%% of meals are leftovers, the others %s%n",
                    name, survivors, drinksADay(), 100 * shareOfLeftovers(), outcomes);
        }

        private void count(InteractionEnded use, String object) {
            if (object.equals("leftovers")) {
                leftovers++;
            } else if (use.interaction().equals("eat")) {
                outcomes.add(use.outcome());
            } else if (use.interaction().equals("drink") && use.completed()) {
                drinks++;
            }
        }

        double drinksADay() {
            return (double) drinks * Scene.DAY / ticks;
        }

        double shareOfLeftovers() {
            return (double) leftovers / (leftovers + outcomes.size());
        }
    }
}
