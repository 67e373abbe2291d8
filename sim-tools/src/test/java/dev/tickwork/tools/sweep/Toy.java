package dev.tickwork.tools.sweep;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;

/** A tiny game whose measures a test can work out by itself: {@code score} is the seed squared, less 20 per rock. */
final class Toy implements Experiment {
    final AtomicInteger played = new AtomicInteger();
    LongConsumer beforeRun = seed -> {};
    int bonus;
    int variant = 1;

    static Sweep.Builder sweep(Toy toy) {
        return Sweep.builder(toy).seeds(1, 12).vary("entities.0.count", 1, 3);
    }

    @Override
    public String name() {
        return "toy";
    }

    @Override
    public Map<String, String> defaults() {
        return Map.of("length", "3");
    }

    @Override
    public Scenario.Builder scenario(Map<String, String> arguments, long seed) {
        return Scenario.builder()
                .json("{\"prefabs\": {\"rock\": {}}, \"entities\": [{\"prefab\": \"rock\", \"count\": 1}]}")
                .set("prefabs.rock.tags", List.of("kind" + variant));
    }

    @Override
    public List<String> measures(Scenario scenario) {
        return List.of("score", "half");
    }

    @Override
    public void run(Simulation sim, Map<String, String> arguments, Measures measures) {
        long seed = sim.get(World.class).seed();
        played.incrementAndGet();
        beforeRun.accept(seed);
        sim.step(Integer.parseInt(arguments.get("length")));
        measures.record("score", (double) (seed * seed - 20L * sim.entities("rock").length + bonus));
        if (seed % 2 == 1) {
            measures.record("half", seed / 2.0);
        }
    }
}
