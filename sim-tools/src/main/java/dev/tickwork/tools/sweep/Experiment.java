package dev.tickwork.tools.sweep;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import java.util.List;
import java.util.Map;

/**
 * A game, and what to measure in it. One instance serves many threads at once, so it keeps nothing of a run in its
 * fields. The command line finds implementations with {@link java.util.ServiceLoader}.
 */
public interface Experiment {
    /** By which the command line and the workers of a cluster know it. */
    String name();

    /** Every argument that it takes, such as how many days to play, with its default. */
    default Map<String, String> defaults() {
        return Map.of();
    }

    /**
     * A new builder for the game, on which the sweep then sets its values. It is first called before any run, which
     * makes it the place to refuse bad arguments.
     *
     * @param seed of use only if {@link #dependsOnSeed}
     */
    Scenario.Builder scenario(Map<String, String> arguments, long seed);

    /** Whether each seed needs its own scenario, as with a generated map. If not, a setting's runs share one. */
    default boolean dependsOnSeed() {
        return false;
    }

    /** The names of the numbers that {@link #run} records, in the order of their columns. */
    List<String> measures(Scenario scenario);

    /** Plays a simulation from tick 0. The sweep adds the measure {@code ticks} and the final hash. */
    void run(Simulation sim, Map<String, String> arguments, Measures measures);
}
