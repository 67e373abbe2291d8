package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Snapshot;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The recent past of a simulation: a ring of snapshots and the commands between them. It goes to any tick that it
 * holds by restoring the snapshot before and replaying, unheard by listeners. Stepping on from an earlier tick forgets
 * the later ones.
 */
public final class History implements AutoCloseable {
    private final Runner runner;
    private final Store store;
    private final int interval;
    private final Snapshot[] keyFrames;

    /** A ring, by tick: what entered the world after that tick and before the next. */
    private final List<List<Input>> inputs;

    private long origin;
    private long oldest;
    private long newest;

    /** True from a seek until the world next changes: the inputs logged after this tick have not been applied. */
    private boolean rewound;

    History(Runner runner, Store store, int ticks, int interval) {
        checkArgument(
                ticks >= 1 && interval >= 1, "ticks and interval must be at least 1, got %s and %s", ticks, interval);
        checkArgument((long) ticks + 2L * interval <= 1 << 24, "a history holds at most %s ticks", 1 << 24);
        this.runner = runner;
        this.store = store;
        this.interval = interval;
        this.keyFrames = new Snapshot[(ticks + interval - 1) / interval + 1];
        Arrays.setAll(keyFrames, i -> new Snapshot());
        this.inputs = new ArrayList<>(Collections.nCopies(keyFrames.length * interval, List.of()));
        restart();
    }

    /** The earliest tick that can be reached. */
    public long oldest() {
        return oldest;
    }

    /** The latest tick that can be reached. */
    public long newest() {
        return newest;
    }

    /**
     * Goes back, or forward again, to the moment at which a tick ended. The newest tick is the present, with all that
     * entered the world since it ended. Commands sent since the last step or snapshot are dropped.
     */
    public void seek(long tick) {
        Snapshot key = keyFrame(tick);
        runner.load(key);
        rewound = tick < newest;
        for (long at = key.tick(); at < tick; at++) {
            runner.replay(inputsAfter(at), true);
        }
        if (!rewound) {
            runner.replay(inputsAfter(tick), false);
        }
    }

    /**
     * The latest snapshot at or before a tick. It is the history's own, and will be written over. Games do not use it.
     */
    public Snapshot keyFrame(long tick) {
        checkHolds(tick);
        return keyFrames[indexOf(tick) / interval];
    }

    /** Runs the next tick of another world of this scenario on the commands logged here. Games do not use it. */
    public void replayTick(World on) {
        checkHolds(on.tick());
        checkHolds(on.tick() + 1);
        on.runner().replay(inputsAfter(on.tick()), true);
    }

    /** Stops recording. */
    @Override
    public void close() {
        if (runner.isRecordedBy(this)) {
            runner.stopRecording();
        }
    }

    void restart() {
        origin = store.tick();
        oldest = origin;
        rewound = false;
        mark(origin);
    }

    void log(List<Input> entered) {
        branchAt(store.tick());
        int index = indexOf(store.tick());
        if (inputs.get(index).isEmpty()) {
            inputs.set(index, new ArrayList<>());
        }
        inputs.get(index).addAll(entered);
    }

    void ticked() {
        branchAt(store.tick() - 1);
        mark(store.tick());
    }

    private void branchAt(long tick) {
        if (rewound) {
            rewound = false;
            newest = tick;
            inputs.set(indexOf(tick), List.of());
        }
    }

    private void mark(long tick) {
        newest = tick;
        inputs.set(indexOf(tick), List.of());
        if ((tick - origin) % interval == 0) {
            store.snapshot(keyFrames[indexOf(tick) / interval]);
            oldest = Math.max(oldest, tick - (long) (keyFrames.length - 1) * interval);
        }
    }

    private List<Input> inputsAfter(long tick) {
        return inputs.get(indexOf(tick));
    }

    private int indexOf(long tick) {
        return (int) ((tick - origin) % inputs.size());
    }

    private void checkHolds(long tick) {
        checkState(runner.isRecordedBy(this), "this history has stopped recording");
        checkArgument(
                tick >= oldest && tick <= newest, "the history holds ticks %s to %s, not %s", oldest, newest, tick);
    }
}
