package dev.tickwork.examples.experiments;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.examples.village.Chronicle;
import dev.tickwork.examples.village.Village;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Measures;
import java.util.List;
import java.util.Map;

/** How long the mage lives, and how. */
final class VillageExperiment implements Experiment {
    private static final List<String> INTERACTIONS = List.of("eat", "drink", "sleep", "recharge");

    @Override
    public String name() {
        return "village";
    }

    @Override
    public Map<String, String> defaults() {
        return ImmutableMap.of("days", "10", "ticks", "");
    }

    @Override
    public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
        Experiments.check(arguments);
        return Village.builder();
    }

    @Override
    public List<String> measures(Scenario scenario) {
        return ImmutableList.<String>builder()
                .add("alive", "days", "kills")
                .addAll(INTERACTIONS)
                .build();
    }

    @Override
    public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
        Chronicle chronicle = new Chronicle(sim);
        long days = Experiments.count(arguments, "days");
        Experiments.play(sim, arguments, days * sim.get(Calendar.class).ticksPerDay());
        measures.record("alive", chronicle.alive());
        measures.record("days", (double) chronicle.days());
        measures.record("kills", chronicle.kills());
        INTERACTIONS.forEach(
                name -> measures.record(name, chronicle.interactions().getOrDefault(name, 0)));
    }
}
