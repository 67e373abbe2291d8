package dev.tickwork.cli;

import dev.tickwork.Recorder;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.examples.arena.Match;
import dev.tickwork.examples.arena.Referee;
import dev.tickwork.tools.inspector.Inspector;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tickwork arena}. */
@Command(
        name = "arena",
        description = "Bots fight through a server, on simulated time and over a simulated link.",
        subcommands = {ArenaServerCommand.class, ArenaClientCommand.class},
        sortOptions = false)
final class ArenaCommand implements Game, Callable<Integer> {
    static final int MOST_PLAYERS = 256;

    @Spec
    private CommandSpec spec;

    @Option(names = "--bots", paramLabel = "N", description = "From 1 to 256; 8 by default.")
    private int bots = 8;

    @Option(names = "--seconds", paramLabel = "N", description = "How long they play; 60 by default.")
    private long seconds = 60;

    @Mixin
    private ArenaOptions arena;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the server's world at the end.")
    private @Nullable Path save;

    @Option(names = "--record", paramLabel = "FILE", description = "Write a replay of the server's world.")
    private @Nullable Path record;

    @Override
    public Scenario.Builder builder() {
        return arena.builder();
    }

    /** None are given: the server steps this game, so it has options of its own. */
    @Override
    public RunOptions options() {
        return new RunOptions();
    }

    @Override
    public Integer call() {
        arena.check();
        Bounds.require(
                spec, bots >= 1 && bots <= MOST_PLAYERS, "--bots must be from 1 to " + MOST_PLAYERS + ", got " + bots);
        Bounds.upTo(Frames.MOST_SECONDS, spec, "--seconds", seconds);
        Bounds.require(spec, seconds > 0, "--seconds must be at least 1");
        Bounds.spareOthers(spec, "--record");
        Bounds.spareOthers(spec, "--save");
        Match match = new Match(scenario(), bots, arena.conditions(), arena.seed);
        Simulation sim =
                match.room().snapshotInterval(arena.secondsPerSnapshot()).simulation();
        match.bots().forEach(bot -> bot.client().predict(arena.predicts()));

        try (Frames frames = arena.view.isOn ? new Frames() : null) {
            return play(match, sim, frames);
        }
    }

    private int play(Match match, Simulation sim, @Nullable Frames frames) {
        Map<String, String> notes = GameLine.of(spec).notes();
        Referee.Result result;
        try (@SuppressWarnings("unused")
                Recorder recorder = record == null
                        ? null
                        : Recorder.to(record).withNotes(notes).start(sim)) {
            Referee referee = new Referee(match);
            if (frames == null) {
                run(referee, sim);
            } else {
                watch(referee, sim, frames);
            }
            // Before the bots are stopped, and all comes to rest.
            arena.view.drawLastTick(sim);
            result = referee.judge();
        }
        if (match.room().players().isEmpty()) {
            spec.commandLine().getErr().println("No bot is connected; lower --loss or --delay.");
        }
        if (save != null) {
            RunOptions.save(sim, notes, save);
        }
        arena.report(fields(sim, result), text(sim, result));
        return result.passed() ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private void run(Referee referee, Simulation sim) {
        long ticks = seconds * Arena.TICK_RATE;
        try (Film film = arena.view.film(sim, () -> ticks)) {
            for (long left = ticks; left > 0; left--) {
                referee.tick();
                film.afterTick();
            }
        }
    }

    private void watch(Referee referee, Simulation sim, Frames frames) {
        try (Inspector inspector = arena.view.show(Inspector.attachQuietly(sim).speed(1))) {
            if (arena.view.isGiven("--seconds")) {
                inspector.pauseAt(seconds * Arena.TICK_RATE);
            }
            do {
                referee.tick();
            } while (frames.goesOn());
        }
    }

    private static Map<String, Object> fields(Simulation sim, Referee.Result result) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("tick", sim.tick());
        fields.put("hash", RunOptions.hash(sim));
        fields.put("kills", result.kills());
        fields.put("reliableSent", result.reliableSent());
        fields.put("reliableDelivered", result.reliableDelivered());
        fields.put("reliableInOrder", result.reliableInOrder());
        fields.put("converged", result.converged());
        fields.put("bitsPerMovingEntity", (float) result.bitsPerMovingEntity());
        fields.put("kbitPerSecondDown", (float) result.kbitPerSecondDown());
        fields.put("kbitPerSecondUp", (float) result.kbitPerSecondUp());
        fields.put("corrections", result.corrections());
        fields.put("largestDrawnStep", result.largestDrawnStep());
        return fields;
    }

    private static String text(Simulation sim, Referee.Result result) {
        return String.format(
                Locale.ROOT,
                "Kills: %d.%nReliable messages: %d sent, %d delivered, %s.%n%s%n"
                        + "A client: %.1f kbit/s down, %.1f up; %.1f bits a moving entity.%n"
                        + "Corrections: %d. Largest drawn step: %.3f cells.%nTick %d, hash %s.",
                result.kills(),
                result.reliableSent(),
                result.reliableDelivered(),
                result.reliableInOrder() ? "in order" : "OUT OF ORDER",
                result.converged()
                        ? "Every client ended equal to the server."
                        : "A client DID NOT end equal to the server.",
                result.kbitPerSecondDown(),
                result.kbitPerSecondUp(),
                result.bitsPerMovingEntity(),
                result.corrections(),
                result.largestDrawnStep(),
                sim.tick(),
                RunOptions.hash(sim));
    }
}
