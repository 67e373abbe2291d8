package dev.tickwork.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Paces a loop on real time, until its time is up or Ctrl-C. Ctrl-C interrupts the loop's thread, which an inspector may
 * hold paused, and the process then waits for {@link #close}.
 */
final class Frames implements AutoCloseable {
    /** Over thirty years, which stands for no limit and still fits a {@code long} of nanoseconds. */
    static final long MOST_SECONDS = 1_000_000_000;

    private static final long NANOS_BETWEEN = 2_000_000;
    private static final long SECONDS_TO_LEAVE = 10;

    private final long end;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stop);
    private final Thread looper = Thread.currentThread();
    private volatile boolean isStopped;
    private long last = now();

    /** Until Ctrl-C. */
    Frames() {
        this(MOST_SECONDS);
    }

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
        return goesOn();
    }

    /** As {@link #next}, for a loop that something else paces. */
    boolean goesOn() {
        if (isStopped) {
            // An interrupted thread could not write its files.
            Thread.interrupted();
            return false;
        }
        return now() - end < 0;
    }

    /** The seconds since this was last called. */
    float lap() {
        long before = last;
        last = now();
        return (last - before) / 1e9f;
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
        looper.interrupt();
        isStopped = true;
        try {
            closed.await(SECONDS_TO_LEAVE, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
