package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads that a world may borrow, for the built-in systems. Games use {@code Simulation.useThreads} and nothing
 * here: most of the engine, its queries included, is not safe to call from a share.
 */
public final class Workers {
    /** The most threads that one simulation uses. */
    public static final int MAX_THREADS = 256;

    /** Works on a range of items. It may read columns, write those of its own items, and use scratch space of its own. */
    @FunctionalInterface
    public interface Share {
        void run(int from, int to);
    }

    /** A job that is done in ranges, on as many threads as there are. */
    public final class Split {
        private final int grain;
        private final Supplier<Share> maker;
        private final List<Share> shares = new ArrayList<>();

        private Split(int grain, Supplier<Share> maker) {
            this.grain = grain;
            this.maker = maker;
        }

        /** Does the items from 0 up to a count, and returns when all are done. */
        public void run(int count) {
            int used = Math.max(1, Math.min(threads, count / grain));
            while (shares.size() < used) {
                shares.add(maker.get());
            }
            // An executor that has fallen behind is given nothing more to queue.
            if (used == 1 || queued.get() >= MAX_THREADS) {
                shares.get(0).run(0, count);
            } else {
                new Round(count, grain).run(Workers.this::submit, shares.subList(0, used));
            }
        }
    }

    private @Nullable Executor executor;
    private int threads = 1;
    private final AtomicInteger queued = new AtomicInteger();

    Workers() {}

    /** Uses so many threads from now on, the stepping one included; the others are the executor's. */
    public void use(Executor helpers, int threadCount) {
        checkArgument(
                threadCount >= 1 && threadCount <= MAX_THREADS,
                "threads must be from 1 to %s, got %s",
                MAX_THREADS,
                threadCount);
        executor = requireNonNull(helpers, "executor; to go back to one thread, give any executor and a count of 1");
        threads = threadCount;
        queued.set(0);
    }

    /**
     * Makes a job.
     *
     * @param grain the items in a range: enough to outweigh waking a thread, which takes tens of microseconds
     * @param maker called once for each thread, so that a share may keep scratch space
     */
    public Split split(int grain, Supplier<Share> maker) {
        checkArgument(grain >= 1, "grain must be at least 1, got %s", grain);
        return new Split(grain, maker);
    }

    private void submit(Runnable task) {
        requireNonNull(executor).execute(() -> {
            queued.decrementAndGet();
            task.run();
        });
        queued.incrementAndGet();
    }

    void takeOver(Workers old) {
        executor = old.executor;
        threads = old.threads;
    }
}
