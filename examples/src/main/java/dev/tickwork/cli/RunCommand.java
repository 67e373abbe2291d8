package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.examples.experiments.UsersGame;
import dev.tickwork.grid.Space;
import dev.tickwork.smartobjects.InteractionEnded;
import dev.tickwork.state.Component;
import dev.tickwork.world.World;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code tickwork run}: a user's own scenario, with every plugin that ships. */
@Command(
        name = RunCommand.NAME,
        description = "Runs a scenario file until its end condition, or for ten simulated minutes.",
        sortOptions = false)
final class RunCommand implements Game, Callable<Integer> {
    static final String NAME = "run";
    static final String SCENARIO = "SCENARIO";

    @Parameters(paramLabel = SCENARIO, description = "A scenario in JSON.")
    private Path file;

    @Mixin
    private RunOptions options;

    @Override
    public Scenario.Builder builder() {
        return UsersGame.builder(new BehaviorTrees()).load(file);
    }

    @Override
    public RunOptions options() {
        return options;
    }

    @Override
    public Integer call() {
        Simulation sim = options.start(this);
        Map<String, Integer> interactions = new TreeMap<>();
        sim.on(
                InteractionEnded.class,
                ended -> interactions.merge(ended.interaction(), ended.completed() ? 1 : 0, Integer::sum));
        return options.play(sim, UsersGame.USUAL_SECONDS * sim.get(World.class).tickRate(), new Report() {
            @Override
            public String summary() {
                return (sim.isOver() ? "The game ended." : "The game goes on.") + " Entities: " + census(sim)
                        + ". Interactions: " + interactions + ".";
            }

            @Override
            public void describe(Map<String, Object> fields) {
                fields.put("over", sim.isOver());
                fields.put("entities", census(sim));
                fields.put("interactions", interactions);
            }
        });
    }

    private static Map<String, Integer> census(Simulation sim) {
        Map<String, Integer> counts = new TreeMap<>();
        Component bodies = sim.get(Space.class).bodies();
        for (int slot = bodies.first(); slot >= 0; slot = bodies.after(slot)) {
            counts.merge(String.valueOf(sim.get(World.class).prefabOf(slot)), 1, Integer::sum);
        }
        return counts;
    }
}
