package dev.tickwork.examples.experiments;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.smartobjects.InteractionEnded;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Measures;
import dev.tickwork.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** What can be told of any scenario: whether it ended, what was done in it, and who is left. */
final class FileExperiment implements Experiment {

    private final Path file;

    FileExperiment(Path file) {
        this.file = file;
    }

    @Override
    public String name() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public Map<String, String> defaults() {
        return ImmutableMap.of("ticks", "");
    }

    @Override
    public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
        Experiments.check(arguments);
        return UsersGame.builder(new BehaviorTrees()).load(file);
    }

    @Override
    public List<String> measures(Scenario scenario) {
        List<String> names = new ArrayList<>(List.of("over", "interactions"));
        prefabs(scenario.start(0)).forEach(prefab -> names.add("alive." + prefab));
        return names;
    }

    @Override
    public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
        AtomicInteger interactions = new AtomicInteger();
        sim.on(InteractionEnded.class, ended -> interactions.addAndGet(ended.completed() ? 1 : 0));
        Experiments.play(
                sim, arguments, UsersGame.USUAL_SECONDS * sim.get(World.class).tickRate());
        measures.record("over", sim.isOver());
        measures.record("interactions", interactions.get());
        prefabs(sim).forEach(prefab -> measures.record("alive." + prefab, sim.entities(prefab).length));
    }

    private static List<String> prefabs(Simulation sim) {
        return sim.get(World.class).definitions().prefabs().names();
    }
}
