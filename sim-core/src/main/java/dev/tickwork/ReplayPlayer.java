package dev.tickwork;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Input;
import dev.tickwork.world.Runner;
import dev.tickwork.world.SimulationException;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a {@link Replay} in a simulation of its own, and checks each hash. */
@SuppressWarnings("EnumOrdinal") // The format fixes the order.
public final class ReplayPlayer {
    private final Replay replay;
    private final Simulation sim;
    private final Divergence.Cause suspect;
    private int stretch;
    private DataInputStream entries;

    /** The tick that the entries have reached. The simulation's own is another after a tick that threw. */
    private long tick;

    private long lastAgreed;

    /** From a difference until the next key frame. */
    private boolean hasDiverged;

    ReplayPlayer(Replay replay, Scenario game) {
        this.replay = replay;
        this.sim = game.startEmpty(replay.seed());
        this.entries = enter(0, true);
        this.suspect = suspect(replay, sim);
    }

    private static Divergence.Cause suspect(Replay replay, Simulation sim) {
        if (replay.rules() != Save.RULES) {
            return replay.rules() < Save.RULES ? Divergence.Cause.OLDER_ENGINE : Divergence.Cause.NEWER_ENGINE;
        }
        if (replay.contentHash() != sim.scenario().contentHash()) {
            return Divergence.Cause.OTHER_CONTENT;
        }
        return sim.setup().world().store().fits(replay.first.image)
                ? Divergence.Cause.UNKNOWN
                : Divergence.Cause.OTHER_PLUGINS;
    }

    /** To draw and to listen to. Commands sent to it are ignored. Step it yourself to play on from here. */
    public Simulation simulation() {
        return sim;
    }

    public boolean isAtEnd() {
        return tick == replay.lastTick();
    }

    /**
     * Plays ticks, telling the listeners, until the replay ends or differs. Stepping on after a difference plays
     * unchecked as far as the next key frame, and then from that.
     */
    public Optional<Divergence> step(long ticks) {
        checkArgument(ticks >= 0, "ticks must not be negative, got %s", ticks);
        checkState(
                hasDiverged || sim.tick() == tick, "the simulation has been stepped apart from the replay; seek first");
        return playUntil(tick + Math.min(ticks, replay.lastTick() - tick), true);
    }

    /** Goes to a tick by way of the key frame before it, unheard by listeners. It stops early at a difference. */
    public Optional<Divergence> seek(long to) {
        checkArgument(
                to >= replay.firstTick() && to <= replay.lastTick(),
                "the replay holds ticks %s to %s, not %s",
                replay.firstTick(),
                replay.lastTick(),
                to);
        int index = replay.stretches.size() - 1;
        while (replay.stretches.get(index).start > to) {
            index--;
        }
        checkArgument(
                to <= replay.stretches.get(index).end,
                "the recorded game jumped over tick %s by loading a later one",
                to);
        entries = enter(index, true);
        return playUntil(to, false);
    }

    private DataInputStream enter(int index, boolean fromKeyFrame) {
        Replay.Stretch entered = replay.stretches.get(index);
        if (fromKeyFrame) {
            sim.load(replay.keyFrame(entered));
            if (sim.tick() != entered.start) {
                throw Blocks.unreadable(
                        replay.place, BadFile.malformed(new IOException("a key frame is of another tick")));
            }
            hasDiverged = false;
            lastAgreed = entered.start;
        }
        stretch = index;
        tick = entered.start;
        return new DataInputStream(new ByteArrayInputStream(entered.entries.toByteArray()));
    }

    private Optional<Divergence> playUntil(long until, boolean isHeard) {
        Divergence found = null;
        try {
            // At the very end there may be commands that came after the last tick.
            while (found == null && (tick < until || isAtEnd())) {
                boolean isLast = stretch == replay.stretches.size() - 1;
                if (!isLast && tick == replay.stretches.get(stretch).end) {
                    entries = enter(stretch + 1, hasDiverged || replay.stretches.get(stretch + 1).isJump);
                } else if (isAtEnd() && entries.available() == 0) {
                    break;
                } else {
                    found = playEntry(isHeard);
                }
            }
        } catch (IOException e) {
            throw Blocks.unreadable(replay.place, BadFile.malformed(e));
        }
        return Optional.ofNullable(found);
    }

    private @Nullable Divergence playEntry(boolean isHeard) throws IOException {
        int entry = entries.readUnsignedByte();
        if (entry == Recorder.Entry.INPUTS.ordinal()) {
            return play(Codec.BYTES.read(entries), isHeard);
        }
        if (entry >= Recorder.Entry.values().length || isAtEnd()) {
            throw new IOException("its ticks are not as it says");
        }
        boolean isHashed = entry == Recorder.Entry.HASHED_TICK.ordinal();
        long expected = isHashed ? entries.readLong() : 0;
        tick++;
        Divergence found = attempt(tick, List.of(), true, isHeard);
        if (found == null && isHashed && !hasDiverged) {
            if (sim.hash() == expected) {
                lastAgreed = tick;
            } else {
                found = diverge(tick, "another hash");
            }
        }
        runner().deliver();
        return found;
    }

    private @Nullable Divergence play(byte[] inputs, boolean isHeard) {
        try {
            Divergence found =
                    attempt(tick + 1, sim.setup().world().commands().inputs().fromBytes(inputs), false, isHeard);
            runner().deliver();
            return found;
        } catch (IOException unknown) {
            return diverge(tick + 1, "a command cannot be read: " + unknown.getMessage());
        }
    }

    private @Nullable Divergence attempt(long at, List<Input> inputs, boolean thenTick, boolean isHeard) {
        Runner runner = runner();
        try {
            if (runner.isWhole()) {
                runner.play(inputs, thenTick, isHeard);
            }
            return null;
        } catch (SimulationException | IllegalArgumentException failure) {
            return diverge(at, String.valueOf(failure.getMessage()));
        }
    }

    /** Not kept, since a key frame on another map brings another world. */
    private Runner runner() {
        return sim.setup().world().runner();
    }

    private @Nullable Divergence diverge(long at, String detail) {
        boolean isFirst = !hasDiverged;
        hasDiverged = true;
        return isFirst ? new Divergence(at, lastAgreed, suspect, detail) : null;
    }
}
