package dev.tickwork.examples.experiments;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.examples.shooter.Score;
import dev.tickwork.examples.shooter.Shooter;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Measures;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Map;

/** How well the ship holds off the waves. */
final class ShooterExperiment implements Experiment {
    @Override
    public String name() {
        return "shooter";
    }

    @Override
    public Map<String, String> defaults() {
        return ImmutableMap.of("ticks", "");
    }

    @Override
    public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
        Experiments.check(arguments);
        return Shooter.builder();
    }

    @Override
    public List<String> measures(Scenario scenario) {
        return List.of("alive", "kills", "escaped", "volleys");
    }

    @Override
    public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
        Score score = new Score(sim);
        Experiments.play(
                sim, arguments, (long) Shooter.SECONDS * sim.get(World.class).tickRate());
        measures.record("alive", score.isAlive());
        measures.record("kills", score.kills());
        measures.record("escaped", score.escaped());
        measures.record("volleys", score.volleys());
    }
}
