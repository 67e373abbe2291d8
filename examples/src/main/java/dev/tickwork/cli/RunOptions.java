package dev.tickwork.cli;

import dev.tickwork.Desync;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that every subcommand with a simulation shares, and the loop that honours them. */
final class RunOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(names = "--seed", paramLabel = "N", description = "The seed; 1 by default.")
    private long seed = 1;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Stop after this many ticks, unless the game ends first.")
    private @Nullable Long ticks;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Override a content value, as in prefabs.mage.speed=4.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    @Option(names = "--sync-test", description = "Rewind and replay every tick; exit with 1 at the first that differs.")
    private boolean syncTest;

    @Option(names = "--json", description = "Print the result as one JSON object, and nothing else.")
    private boolean json;

    long seed() {
        return seed;
    }

    Simulation start(Scenario.Builder builder) {
        overrides.forEach(builder::set);
        return builder.build().start(seed);
    }

    /** Plays the game, prints the report, and returns the exit status. */
    int play(Simulation sim, long defaultTicks, Report report) {
        long total = ticks == null ? defaultTicks : Bounds.notNegative(spec, "--ticks", ticks);
        PrintWriter out = spec.commandLine().getOut();
        Optional<Desync> desync = Optional.empty();
        try (Progress progress = new Progress(spec.commandLine().getErr());
                SyncTest test = syncTest ? new SyncTest(sim) : null) {
            Consumer<String> lines = line -> {
                if (!json) {
                    progress.clear();
                    out.println(line);
                }
            };
            for (long done = 0; done < total && desync.isEmpty() && !sim.isOver(); done++) {
                if (test == null) {
                    sim.step();
                } else {
                    desync = test.step(1);
                }
                report.afterTick(lines);
                progress.show(spec.name(), done, total);
            }
        }
        out.println(json ? asJson(sim, report, desync) : asText(sim, report, desync));
        desync.ifPresent(found -> spec.commandLine().getErr().println("The sync test failed: " + found));
        return desync.isEmpty() ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private String asJson(Simulation sim, Report report, Optional<Desync> desync) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("tick", sim.tick());
        fields.put("hash", hash(sim));
        report.describe(fields);
        if (syncTest) {
            fields.put("syncTest", desync.isEmpty() ? "passed" : "failed");
        }
        return JsonLine.of(fields);
    }

    private String asText(Simulation sim, Report report, Optional<Desync> desync) {
        return report.summary() + System.lineSeparator() + "Tick " + sim.tick() + ", hash " + hash(sim)
                + (syncTest && desync.isEmpty() ? "; the sync test passed." : ".");
    }

    /** In hexadecimal, since JSON readers round large numbers. */
    private static String hash(Simulation sim) {
        return HexFormat.of().toHexDigits(sim.hash());
    }
}
