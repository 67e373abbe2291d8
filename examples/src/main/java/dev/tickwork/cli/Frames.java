package dev.tickwork.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Paces a loop on real time, until its time is up or Ctrl-C. After Ctrl-C, the process waits for {@link #close}. */
final class Frames implements AutoCloseable {
    private static final long NANOS_BETWEEN = 2_000_000;
    private static final long SECONDS_TO_LEAVE = 10;

    private final long end;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stop);
    private volatile boolean isStopped;

    Frames(long seconds) {
        end = now() + TimeUnit.SECONDS.toNanos(seconds);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** In nanoseconds. This is the only clock in the examples, and no system reads it. */
    static long now() {
        return System.nanoTime();
    }

    /** Waits a moment, and returns whether to go on. */
    boolean next() {
        LockSupport.parkNanos(NANOS_BETWEEN);
        return !isStopped && now() - end < 0;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has just been let go.
        }
    }

    private void stop() {
        isStopped = true;
        try {
            closed.await(SECONDS_TO_LEAVE, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
