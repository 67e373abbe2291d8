package dev.tickwork.tools.inspector;

import dev.tickwork.Divergence;
import dev.tickwork.Replay;
import dev.tickwork.ReplayPlayer;

/** A replay, as an inspector plays it. */
final class ReplayTape implements Tape {
    private final Replay replay;
    private final ReplayPlayer player;

    ReplayTape(Replay replay, ReplayPlayer player) {
        this.replay = replay;
        this.player = player;
    }

    @Override
    public long oldest() {
        return replay.firstTick();
    }

    @Override
    public long newest() {
        return replay.lastTick();
    }

    @Override
    public String seek(long tick) {
        return player.seek(tick).map(Divergence::toString).orElse("");
    }

    boolean isAtEnd() {
        return player.isAtEnd();
    }

    /** Returns what the viewer should be told, or nothing. */
    String step() {
        return player.step(1).map(Divergence::toString).orElse("");
    }
}
