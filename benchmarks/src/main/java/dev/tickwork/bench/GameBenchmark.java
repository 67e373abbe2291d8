package dev.tickwork.bench;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Each single shot plays a span of a new {@link Town} that has settled. Both sides get the same towns. */
public class GameBenchmark {
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Game {
        @Param("100")
        int agents;

        @Param("10")
        int settling;

        @Param("10")
        int span;

        private long seed;
        private long errandsBefore;
        private Townsfolk folk;

        @Setup(Level.Iteration)
        public void settle(BenchmarkParams run) {
            Town town = new Town(agents, ++seed);
            folk = run.getBenchmark().endsWith(".ours") ? new OurTownsfolk(town) : new GdxTownsfolk(town);
            folk.play(settling);
            errandsBefore = folk.errands();
        }

        /** JMH reads this after each shot, untimed. */
        public long errands() {
            return folk.errands() - errandsBefore;
        }
    }

    @Benchmark
    public void ours(Game game) {
        game.folk.play(game.span);
    }

    @Benchmark
    public void peer(Game game) {
        game.folk.play(game.span);
    }
}
