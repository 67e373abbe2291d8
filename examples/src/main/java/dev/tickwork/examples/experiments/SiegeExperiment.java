package dev.tickwork.examples.experiments;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.examples.siege.Siege;
import dev.tickwork.examples.siege.Tally;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Measures;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Map;

/** Which side of the siege fares better. */
final class SiegeExperiment implements Experiment {
    @Override
    public String name() {
        return "siege";
    }

    @Override
    public Map<String, String> defaults() {
        return ImmutableMap.of("ticks", "");
    }

    @Override
    public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
        Experiments.check(arguments);
        return Siege.builder();
    }

    @Override
    public List<String> measures(Scenario scenario) {
        return List.of("alive.orc", "alive.goblin", "fallen.orc", "fallen.goblin", "blows");
    }

    @Override
    public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
        Tally tally = new Tally(sim);
        Experiments.play(
                sim, arguments, (long) Siege.SECONDS * sim.get(World.class).tickRate());
        tally.alive().forEach((faction, count) -> measures.record("alive." + faction, count));
        tally.fallen().forEach((faction, count) -> measures.record("fallen." + faction, count));
        measures.record("blows", tally.blows());
    }
}
