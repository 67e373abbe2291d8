package dev.tickwork.bt.script;

import static java.util.Objects.requireNonNull;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.Mind;
import dev.tickwork.logic.Status;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One use of a script, as a mind or a leaf. Each agent's place in it is kept in that agent's mind fields. */
final class Playback implements Mind, Action {
    static final int ENDLESS = 0;

    private final int times;
    private final Consumer<String> dependOn;
    private final IntColumn line;
    private final IntColumn cyclesLeft;
    private final IntColumn dx;
    private final IntColumn dy;
    private final IntColumn passes;

    /** The first cycle, counted from 1 since the world began, that has yet to be played; 0 while not running. */
    private final LongColumn owedFrom;

    private @Nullable Stage stage;
    private @Nullable Playhead playhead;

    private int lineCount;
    /** Whose turn it is, for the playhead's draws. */
    private int player;

    Playback(Supplier<IntColumn> ints, LongColumn owedFrom, Consumer<String> dependOn, int times) {
        this.dependOn = dependOn;
        this.times = times;
        this.owedFrom = owedFrom;
        line = ints.get();
        cyclesLeft = ints.get();
        dx = ints.get();
        dy = ints.get();
        passes = ints.get();
    }

    /** Apart from the constructor, since a tree may name a script before the scripts are read. */
    Playback load(Script script, Stage on) {
        stage = on;
        lineCount = script.lines().size();
        dependOn.accept(lineCount + " lines");
        playhead = new Playhead(script, (least, most) -> on.dice.roll(player, least, most));
        return this;
    }

    @Override
    public void start(int slot) {
        line.set(slot, 0);
        cyclesLeft.set(slot, 0);
        passes.set(slot, 0);
        owedFrom.set(slot, 0);
    }

    @Override
    public void think(int slot) {
        tick(slot);
    }

    /** Plays the cycles that fell due since the last call, and ends on the last cycle of the last pass. */
    @Override
    public Status tick(int slot) {
        Stage on = requireNonNull(stage);
        long last = on.cyclesBy(on.world.tick());
        long cycle = owedFrom.get(slot) == 0 ? on.firstCycle(slot) : owedFrom.get(slot);
        for (; cycle <= last; cycle++) {
            on.perform(slot, advance(slot));
            if (times != ENDLESS && passes.get(slot) == times) {
                on.handOver(slot, cycle + 1);
                return Status.SUCCESS;
            }
        }
        owedFrom.set(slot, cycle);
        return Status.RUNNING;
    }

    /** Stops the clock, so that a suspended mind goes on where it was and does not make up for the pause. */
    @Override
    public void halt(int slot) {
        owedFrom.set(slot, 0);
    }

    @Override
    public String describe(int slot) {
        return line.get(slot) == 0 ? "not begun" : "line " + line.get(slot) + " of " + lineCount;
    }

    private Playhead advance(int slot) {
        Playhead head = requireNonNull(playhead);
        player = slot;
        head.line = line.get(slot);
        head.cyclesLeft = cyclesLeft.get(slot);
        head.dx = dx.get(slot);
        head.dy = dy.get(slot);
        head.advance();
        line.set(slot, head.line);
        cyclesLeft.set(slot, head.cyclesLeft);
        dx.set(slot, head.dx);
        dy.set(slot, head.dy);
        passes.add(slot, head.isAtEnd() ? 1 : 0);
        return head;
    }
}
