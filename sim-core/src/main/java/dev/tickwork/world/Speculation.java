package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.state.Store;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;

/**
 * Runs a world ahead of what is certain. Ticks can be taken back until they are confirmed, and listeners and a recorder
 * learn of confirmed ticks alone. Until it ends, nothing else may step, restore or record the world.
 *
 * <p>This is what rollback between peers is built on; a game uses that instead.
 */
public final class Speculation {
    /** What went into a tick, and what came of it. */
    private record Guess(List<Input> inputs, List<Object> events, long hash) {}

    private final Runner runner;
    private final Store store;
    private final Events events;
    private final History history;
    private final Deque<Guess> unconfirmed = new ArrayDeque<>();
    private final Queue<Object> certain;
    private long confirmed;

    Speculation(Runner runner, Store store, Events events, History history) {
        this.runner = runner;
        this.store = store;
        this.events = events;
        this.history = history;
        this.certain = new ArrayDeque<>(events.take());
        this.confirmed = store.tick();
    }

    /** The last tick that can no longer be taken back. */
    public long confirmed() {
        return confirmed;
    }

    /** Runs the next tick on these inputs, and holds back its events. */
    public void run(List<Input> inputs) {
        runner.runUnconfirmed(history, inputs);
        unconfirmed.add(new Guess(inputs, events.take(), store.hash()));
    }

    /** Takes back the ticks after this one, with their events. */
    public void rewind(long tick) {
        checkArgument(tick >= confirmed && tick < store.tick(), "cannot go back from %s to %s", store.tick(), tick);
        history.seek(tick);
        while (confirmed + unconfirmed.size() > tick) {
            unconfirmed.removeLast();
        }
    }

    /** Confirms one more of the ticks that have run, and returns its hash. Its events wait for {@link #deliver}. */
    public long confirm() {
        Guess right = unconfirmed.remove();
        confirmed++;
        certain.addAll(right.events);
        RunLog log = runner.recording.log();
        if (log != null) {
            tell(log, right.inputs);
        }
        return right.hash;
    }

    /** A log reads the store, so the store shows the confirmed tick meanwhile. */
    private void tell(RunLog log, List<Input> inputs) {
        long present = store.tick();
        store.restore(history.keyFrame(confirmed));
        try {
            if (!inputs.isEmpty()) {
                log.entered(inputs);
            }
            log.ticked();
        } finally {
            store.restore(history.keyFrame(present));
        }
    }

    /** Adds an event of the caller's own, after those of the ticks confirmed so far. */
    public void announce(Object event) {
        certain.add(event);
    }

    /** Tells the listeners what has been confirmed. It may be called after the end too. */
    public void deliver() {
        events.deliver(certain);
    }

    /** Gives the world back to its owner, as it was at a confirmed tick that is still within reach. */
    public void end(long tick) {
        checkArgument(tick <= confirmed, "tick %s is not confirmed", tick);
        runner.load(history.keyFrame(tick));
        runner.stopSpeculating(tick < confirmed);
        confirmed = tick;
    }
}
