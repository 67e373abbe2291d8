package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Iterables;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Damaged;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
    static Set<String> workloads() {
        return SurveyBenchmark.WORKLOADS.keySet();
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void aWorkloadCanBeCalledAgainAndAgain(String name) {
        Supplier<?> call = small(name);

        assertThat(List.of(call.get(), call.get(), call.get())).doesNotContainNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"contact", "projectiles", "blasts", "long-shots"})
    void blowsLandInAFightAndNobodyDies(String name) {
        Simulation sim = (Simulation) small(name).get();
        List<Damaged> blows = new ArrayList<>();
        sim.on(Damaged.class, blows::add);

        sim.step(300);

        assertThat(blows).hasSizeGreaterThan(20);
        assertThat(sim.entities("unit")).hasSize(100);
    }

    @Test
    void aLineComparesAnItemOfTheLargeInputWithOneOfTheSmall() throws Exception {
        SurveyCommand survey = new SurveyCommand();
        survey.quick = true;

        Comparison line = survey.compare(
                Iterables.find(survey.cases(), each -> each.name().equals("read/20000")));

        assertThat(line.unit()).isEqualTo("ns/entity");
        assertThat(line.extras()).containsEntry("peerSize", 100).containsKeys("oursSlowestMs", "peerSlowestMs");
        assertThat(line.ours() * 20_000 / 1e6).isCloseTo((double) line.extras().get("oursMeanMs"), withinPercentage(1));
    }

    private static Supplier<?> small(String name) {
        Workload workload = SurveyBenchmark.WORKLOADS.get(name);
        return workload.prepare().apply(workload.small());
    }
}
