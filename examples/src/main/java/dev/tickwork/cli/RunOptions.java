package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.math.LongMath;
import dev.tickwork.Desync;
import dev.tickwork.Recorder;
import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import dev.tickwork.tools.JsonLine;
import dev.tickwork.tools.inspector.Inspector;
import dev.tickwork.world.Workers;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that every subcommand with a simulation shares, and the loop that honours them. */
final class RunOptions {
    /** These say how to run, and not what. */
    static final ImmutableSet<String> OF_ONE_RUN = ImmutableSet.of(
            "--ticks",
            "--days",
            "--load",
            "--save",
            "--record",
            "--sync-test",
            "--threads",
            "--json",
            "--view",
            "--no-browser",
            "--png",
            "--gif");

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

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Go on from a save, with the options that made it unless others are given.")
    private @Nullable Path load;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the world at the end.")
    private @Nullable Path save;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay as the game runs.")
    private @Nullable Path record;

    @Option(names = "--sync-test", description = "Rewind and replay every tick; exit with 1 at the first that differs.")
    private boolean syncTest;

    @Option(names = "--threads", paramLabel = "N", description = "Share each tick among threads; 1 by default.")
    private int threads = 1;

    @Option(names = "--json", description = "Print the result as one JSON object, and nothing else.")
    private boolean json;

    @Mixin
    private ViewOptions view = new ViewOptions();

    private Map<String, String> notes = ImmutableMap.of();

    long seed() {
        return seed;
    }

    Scenario.Builder override(Scenario.Builder builder) {
        overrides.forEach(builder::set);
        return builder;
    }

    Simulation start(Game game) {
        view.check();
        view.refuse("--sync-test", "both rewind the game");
        Bounds.spareOthers(spec, "--record");
        Bounds.spareOthers(spec, "--save", "--load");
        GameLine line = GameLine.of(spec);
        notes = line.notes();
        if (threads < 1 || threads > Workers.MAX_THREADS) {
            throw new ParameterException(
                    spec.commandLine(), "--threads must be from 1 to " + Workers.MAX_THREADS + ", got " + threads);
        }
        Simulation sim = load == null ? game.scenario().start(seed) : resume(load, line);
        if (threads > 1) {
            sim.useThreads(new ForkJoinPool(threads - 1), threads);
        }
        return sim;
    }

    private Simulation resume(Path file, GameLine given) {
        Save saved = Save.read(file);
        GameLine made = GameLine.from(saved.notes());
        if (made != null && !made.command().equals(given.command())) {
            throw new ContentException(
                    Place.of(file.toString()),
                    "this is a save of " + made.command() + "; load it with that subcommand");
        }
        if (given.arguments().containsKey("--seed") && seed != saved.seed()) {
            throw new ParameterException(
                    spec.commandLine(), file + " goes on with its own seed, " + saved.seed() + "; leave --seed out");
        }
        GameLine line = made == null ? given : made.with(given.arguments());
        notes = line.notes();
        return line.scenario(file).resume(saved);
    }

    static void save(Simulation sim, Map<String, String> notes, Path file) {
        Save.of(sim).withNotes(notes).write(file);
    }

    /** Plays the game, prints the report, and returns the exit status. */
    int play(Simulation sim, long defaultTicks, Report report) {
        long total = ticks == null ? defaultTicks : Bounds.notNegative(spec, "--ticks", ticks);
        long from = sim.tick();
        try (Frames frames = view.isOn ? new Frames() : null) {
            Optional<Desync> desync = Optional.empty();
            try (@SuppressWarnings("unused")
                    Recorder recorder = record == null
                            ? null
                            : Recorder.to(record).withNotes(notes).start(sim)) {
                if (frames == null) {
                    desync = run(sim, total, report);
                } else {
                    watch(sim, total, report, frames);
                }
            }
            return finish(sim, from, report, desync);
        }
    }

    private Optional<Desync> run(Simulation sim, long total, Report report) {
        Optional<Desync> desync = Optional.empty();
        try (Progress progress = new Progress(spec.commandLine().getErr());
                Film film = view.film(sim, () -> Film.lengthOf(sim, total));
                SyncTest test = syncTest ? new SyncTest(sim) : null) {
            Consumer<String> lines = line -> {
                if (!json) {
                    progress.clear();
                    spec.commandLine().getOut().println(line);
                }
            };
            for (long done = 0; done < total && desync.isEmpty() && !sim.isOver(); done++) {
                if (test == null) {
                    sim.step();
                } else {
                    desync = test.step(1);
                }
                report.afterTick(lines);
                film.afterTick();
                progress.show(spec.name(), done, total);
            }
        }
        return desync;
    }

    private void watch(Simulation sim, long total, Report report, Frames frames) {
        try (Inspector inspector = view.show(Inspector.attachQuietly(sim))) {
            if (ticks != null || view.isGiven("--days")) {
                inspector.pauseAt(LongMath.saturatedAdd(sim.tick(), total));
            }
            while (frames.next()) {
                long before = sim.tick();
                sim.advance(frames.lap());
                if (sim.tick() > before) {
                    // The viewer skips and goes back, so a running story would be wrong. The page lists the events.
                    report.afterTick(line -> {});
                }
            }
        }
    }

    private int finish(Simulation sim, long from, Report report, Optional<Desync> desync) {
        PrintWriter out = spec.commandLine().getOut();
        if (save != null) {
            save(sim, notes, save);
        }
        view.drawLastTick(sim);
        if (json) {
            out.println(asJson(sim, report, desync));
        } else if (!report.summary().isEmpty()) {
            out.println((load == null ? "" : "Counting from tick " + from + ". ") + asText(sim, report, desync));
        }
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
    static String hash(Simulation sim) {
        return HexFormat.of().toHexDigits(sim.hash());
    }
}
