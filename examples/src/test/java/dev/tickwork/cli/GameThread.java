package dev.tickwork.cli;

import com.google.common.util.concurrent.Futures;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs a game's frames while the test works the browser. */
final class GameThread implements AutoCloseable {
    static final float SECONDS_A_FRAME = 0.016f;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> frames;

    GameThread(Runnable frame) {
        frames = thread.scheduleWithFixedDelay(frame, 0, Math.round(1000 * SECONDS_A_FRAME), TimeUnit.MILLISECONDS);
    }

    /** Answers between two frames, or throws what a frame threw. */
    <T> T ask(Callable<T> question) {
        if (frames.isDone()) {
            Futures.getUnchecked(frames);
        }
        return Futures.getUnchecked(thread.submit(question));
    }

    void run(Runnable change) {
        ask(Executors.callable(change));
    }

    /** No frame runs after it returns. */
    @Override
    public void close() {
        run(thread::shutdown);
    }
}
