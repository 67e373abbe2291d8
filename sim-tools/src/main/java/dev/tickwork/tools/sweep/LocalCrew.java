package dev.tickwork.tools.sweep;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Plays on threads of this process. */
final class LocalCrew implements Crew {
    private final Plan plan;
    private final int threads;
    private final ExecutorService pool;

    LocalCrew(Plan plan, int threads) {
        this.plan = plan;
        this.threads = threads;
        this.pool = pool(threads);
    }

    /** Daemon threads, since a run cannot be stopped halfway and must not keep a finished program alive. */
    static ExecutorService pool(int threads) {
        return Executors.newFixedThreadPool(
                threads,
                new ThreadFactoryBuilder()
                        .setNameFormat("sweep-%d")
                        .setDaemon(true)
                        .build());
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public Pending start(Job job) {
        Future<Run> run = pool.submit(() -> plan.play(job));
        return () -> {
            try {
                return run.get();
            } catch (ExecutionException e) {
                Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
                throw new IllegalStateException(e);
            }
        };
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
