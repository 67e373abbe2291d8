package dev.tickwork.examples.experiments;

import dev.tickwork.Simulation;
import dev.tickwork.content.Decimals;
import dev.tickwork.tools.sweep.Experiment;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The experiments that ship. */
public final class Experiments {
    private Experiments() {}

    /** The village, the siege, the shooter and the crawl. */
    public static List<Experiment> games() {
        return List.of(new VillageExperiment(), new SiegeExperiment(), new ShooterExperiment(), new CrawlExperiment());
    }

    /** Plays a scenario file with every plugin that ships. It is named after the file, without its folder. */
    public static Experiment of(Path scenario) {
        return new FileExperiment(scenario);
    }

    /** Plays to the end of the game or to its usual length, unless the argument {@code ticks} gives another. */
    static void play(Simulation sim, Map<String, String> arguments, long usualTicks) {
        String ticks = arguments.getOrDefault("ticks", "");
        sim.step(ticks.isEmpty() ? usualTicks : count(arguments, "ticks"));
    }

    /** Refuses any argument that is not a count. Only {@code ticks} may be left empty. */
    static void check(Map<String, String> arguments) {
        arguments.forEach((name, value) -> {
            if (!name.equals("ticks") || !value.isEmpty()) {
                count(arguments, name);
            }
        });
    }

    static int count(Map<String, String> arguments, String name) {
        String text = arguments.getOrDefault(name, "");
        double count = Decimals.parse(text);
        if (count < 0 || count != (int) count) {
            throw new IllegalArgumentException(
                    name + " must be a whole number from 0 to " + Integer.MAX_VALUE + ", got \"" + text + "\"");
        }
        return (int) count;
    }
}
