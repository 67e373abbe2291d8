package dev.tickwork.world;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One run of a split job. Threads take the next range as they come free. The calling thread takes ranges too, and waits
 * only for those that were begun, so an executor that is busy, shut down or running this very tick cannot stall it.
 */
final class Round {
    /** The last range is nearly always done sooner than a sleeping thread could be woken. */
    private static final int SPINS = 100_000;

    private final int count;
    private final int grain;
    private final int ranges;
    private final AtomicInteger next = new AtomicInteger();
    private final CountDownLatch unfinished;
    private final @Nullable Throwable[] failures;

    Round(int count, int grain) {
        this.count = count;
        this.grain = grain;
        this.ranges = (count - 1) / grain + 1;
        this.unfinished = new CountDownLatch(ranges);
        this.failures = new Throwable[ranges];
    }

    /** Throws what the lowest range threw, as one thread would have. */
    void run(Executor executor, List<Workers.Share> shares) {
        try {
            for (Workers.Share share : shares.subList(1, shares.size())) {
                executor.execute(() -> work(share));
            }
        } catch (RejectedExecutionException fewerHelpers) {
            // The ranges are left to the threads that there are.
        } finally {
            work(shares.get(0));
            await();
        }
        for (Throwable failure : failures) {
            if (failure != null) {
                Throwables.throwIfUnchecked(failure);
                throw new IllegalStateException(failure);
            }
        }
    }

    private void work(Workers.Share share) {
        for (int range = next.getAndIncrement(); range < ranges; range = next.getAndIncrement()) {
            try {
                share.run(range * grain, range == ranges - 1 ? count : (range + 1) * grain);
            } catch (Throwable failure) {
                failures[range] = failure;
            }
            unfinished.countDown();
        }
    }

    private void await() {
        int spins = 0;
        while (unfinished.getCount() > 0 && spins < SPINS) {
            spins++;
        }
        Uninterruptibles.awaitUninterruptibly(unfinished);
    }
}
