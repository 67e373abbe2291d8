package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Phase;
import dev.tickwork.world.SimulationException;
import dev.tickwork.world.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
    /** Of 300 ticks from seed 1. If it must change, so must {@code Save.RULES}. */
    private static final long HASH = 0xf7b7a70cc2d0b632L;

    private final ExecutorService pool = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        pool.shutdownNow();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void anyNumberOfThreadsGivesTheSameHash(int threads) {
        AtomicInteger tasks = new AtomicInteger();
        Bustle bustle = new Bustle(1);
        bustle.sim.useThreads(
                task -> pool.execute(() -> {
                    tasks.incrementAndGet();
                    task.run();
                }),
                threads);

        bustle.play(300);

        assertThat(bustle.sim.hash()).isEqualTo(HASH);
        assertThat(tasks.get() > 0).isEqualTo(threads > 1);
    }

    @Test
    void anExecutorThatRunsTasksAtOnceLateOrNeverChangesNothing() {
        pool.shutdown();
        List<Runnable> late = new ArrayList<>();
        Bustle bustle = new Bustle(1);

        for (Executor executor : List.<Executor>of(late::add, Runnable::run, pool)) {
            bustle.sim.useThreads(executor, 3);
            bustle.play(100);
            assertThat(late).hasSizeLessThanOrEqualTo(Workers.MAX_THREADS + 2);
            late.forEach(Runnable::run);
        }

        assertThat(bustle.sim.hash()).isEqualTo(HASH);
    }

    @Test
    void aRewindLeavesNoTraceInTheCaches() {
        Bustle bustle = new Bustle(2);
        bustle.play(100);
        Snapshot before = bustle.sim.snapshot();
        bustle.sim.step(60);
        long expected = bustle.sim.hash();
        bustle.play(60);

        bustle.sim.restore(before);
        bustle.sim.step(60);

        assertThat(bustle.sim.hash()).isEqualTo(expected);
    }

    @Test
    void theLowestRangeThatThrowsFailsTheTick() {
        Simulation sim = Scenes.start("{}", setup -> {
            Workers.Split job = setup.world().workers().split(10, () -> (from, to) -> {
                if (from >= 30) {
                    throw new IllegalStateException("item " + from);
                }
            });
            setup.system("job", Phase.MINDS, () -> job.run(100));
        });
        sim.useThreads(pool, 4);

        assertThatThrownBy(sim::step).isInstanceOf(SimulationException.class).hasRootCauseMessage("item 30");
    }

    @Test
    void threadsCarryOverAReloadAndEachItemIsDoneOnce() {
        AtomicIntegerArray done = new AtomicIntegerArray(95);
        Simulation sim = Scenes.start("{}", setup -> {
            Workers.Split job = setup.world()
                    .workers()
                    .split(10, () -> (from, to) -> IntStream.range(from, to).forEach(done::incrementAndGet));
            setup.system("job", Phase.MINDS, () -> job.run(done.length()));
        });
        List<Runnable> tasks = new ArrayList<>();
        sim.useThreads(tasks::add, 3);

        sim.reload(sim.scenario());
        sim.step();

        assertThat(tasks).hasSize(2);
        assertThat(IntStream.range(0, done.length()).map(done::get)).containsOnly(1);
    }
}
