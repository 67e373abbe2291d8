package dev.tickwork.tools.inspector;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reloads a game when its files are edited. They are read on another thread, so that the game does not wait. */
final class FileWatch {
    private static final long NANOS_BETWEEN = 400_000_000;

    private record Reading(Scenario of, long hash, @Nullable Scenario changed, String fault) {}

    private @Nullable CompletableFuture<Reading> pending;
    private Reading last;
    private long startedAt = System.nanoTime() - NANOS_BETWEEN;

    /** Only edits from now on count, so that opening a page changes nothing. */
    FileWatch(Scenario game) {
        last = new Reading(game, hashOf(game), null, "");
    }

    /** Returns what the viewer should be told, or nothing. */
    String reloadIfEdited(Simulation sim, long now) {
        if (pending == null && now - startedAt >= NANOS_BETWEEN) {
            startedAt = now;
            Scenario game = sim.scenario();
            Reading before = last;
            pending = CompletableFuture.supplyAsync(() -> read(game, before));
        }
        if (pending == null || !pending.isDone()) {
            return "";
        }
        Reading reading = pending.join();
        pending = null;
        last = reading;
        if (reading.changed == null || reading.of != sim.scenario()) {
            return reading.fault;
        }
        try {
            sim.reload(reading.changed);
            last = new Reading(reading.changed, reading.hash, null, "");
            return "Reloaded the edited files. The timeline starts afresh.";
        } catch (RuntimeException refused) {
            return "Not reloaded: " + refused.getMessage();
        }
    }

    /** A game's own source of files may throw anything, which reading them again will then report. */
    private static long hashOf(Scenario game) {
        try {
            return game.filesHash();
        } catch (RuntimeException unreadable) {
            return 0;
        }
    }

    private static Reading read(Scenario game, Reading before) {
        long hash = hashOf(game);
        if (before.of != game || before.hash == hash) {
            return new Reading(game, hash, null, "");
        }
        try {
            Scenario changed = game.reread();
            return new Reading(game, hash, changed.contentHash() == game.contentHash() ? null : changed, "");
        } catch (RuntimeException fault) {
            return new Reading(game, hash, null, "Not reloaded:\n" + fault.getMessage());
        }
    }
}
