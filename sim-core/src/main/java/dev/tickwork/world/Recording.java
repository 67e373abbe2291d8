package dev.tickwork.world;

import dev.tickwork.state.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who records a run: a history, a log, both or neither. While any does, only commands may change the world from outside. */
final class Recording {
    private final Store store;
    private @Nullable History history;
    private @Nullable RunLog log;

    /** Whether the world was restored since the log last heard of it. */
    boolean hasJumped;

    Recording(Store store) {
        this.store = store;
    }

    @Nullable
    History history() {
        return history;
    }

    @Nullable
    RunLog log() {
        return log;
    }

    void setHistory(@Nullable History to) {
        history = to;
        store.lock(isOn());
    }

    void setLog(@Nullable RunLog to) {
        log = to;
        hasJumped = false;
        store.lock(isOn());
    }

    boolean isOn() {
        return history != null || log != null;
    }

    /** A log hears of a jump only now, so that looking through the past costs it nothing. */
    void beforeChange() {
        if (hasJumped && log != null) {
            hasJumped = false;
            log.jumped();
        }
    }

    void entered(List<Input> inputs) {
        if (history != null) {
            history.log(inputs);
        }
        if (log != null) {
            log.entered(inputs);
        }
    }

    /** A log keeps a command that threw, so that the crash can be played again. A history could never get past it. */
    void crashedOn(List<Input> inputs) {
        if (log != null) {
            log.entered(inputs);
        }
    }

    void ticked() {
        if (history != null) {
            history.ticked();
        }
        if (log != null) {
            log.ticked();
        }
    }

    void failed() {
        if (log != null) {
            log.failed();
        }
    }

    void restartHistory() {
        if (history != null) {
            history.restart();
        }
    }
}
