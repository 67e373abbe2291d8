package dev.tickwork.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.state.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    private static List<Integer> rolls(long seed, int drawsForAnotherPurpose) {
        List<Integer> rolls = new ArrayList<>();
        Plugin roller =
                setup -> setup.system("roll", Phase.MINDS, setup.world().store().entities(), slots -> {
                    for (int i = 0; i < drawsForAnotherPurpose; i++) {
                        setup.world().dice("other").bits(Entity.WORLD);
                    }
                    for (int i = 0; i < 6; i++) {
                        rolls.add(setup.world().dice("die").roll(Entity.WORLD, 1, 6));
                    }
                });
        Scenario.builder().use(roller).build().start(seed).step(2000);
        return rolls;
    }

    @Test
    void aDrawAddedToOneFeatureShiftsNoOther() {
        assertThat(rolls(1, 3)).isEqualTo(rolls(1, 0)).isNotEqualTo(rolls(2, 0));
    }

    @Test
    void drawsBetweenTicksDoNotRepeat() {
        Set<Long> draws = new HashSet<>();
        Simulation sim = Scenes.start(
                "{'prefabs': {'a': {'lucky': true}}}",
                setup -> setup.prefabKey(
                        "lucky",
                        (prefab, value) ->
                                slot -> draws.add(setup.world().dice("luck").bits(Entity.WORLD))));
        IntStream.range(0, 3).forEach(i -> sim.spawn("a", 0, 0));
        assertThat(draws).hasSize(3);
    }

    @Test
    void pairsOfRollsAreUniform() {
        List<Integer> rolls = rolls(1, 0);
        int[] counts = new int[36];
        for (int i = 0; i < rolls.size(); i += 2) {
            counts[(rolls.get(i) - 1) * 6 + rolls.get(i + 1) - 1]++;
        }
        double expected = rolls.size() / 72.0;
        double chiSquared = Arrays.stream(counts)
                .mapToDouble(count -> (count - expected) * (count - expected) / expected)
                .sum();

        // The 99.9th percentile for 35 degrees of freedom.
        assertThat(chiSquared).isLessThan(66.6);
    }
}
