package dev.tickwork.bench;

import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import java.nio.file.Path;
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
        /** A file; empty for a generated map. */
        @Param("")
        String map;

        @Param("100")
        int agents;

        @Param("6")
        int strollRadius;

        @Param("0")
        int sight;

        @Param("10")
        int settling;

        @Param("10")
        int span;

        private long seed;
        private long errandsBefore;
        private Townsfolk folk;

        @Setup(Level.Iteration)
        public void settle(BenchmarkParams run) {
            Town town = new Town(map.isEmpty() ? null : read(Path.of(map)), agents, strollRadius, ++seed);
            folk = run.getBenchmark().endsWith(".peer")
                    ? new GdxTownsfolk(town)
                    : new OurTownsfolk(town, sight, run.getBenchmark().endsWith(".threaded") ? 2 : 1);
            folk.play(settling);
            errandsBefore = folk.errands();
        }

        /** JMH reads this after each shot, untimed. */
        public long errands() {
            return folk.errands() - errandsBefore;
        }

        /** JMH reads this after each shot, untimed. */
        public long overlapping() {
            return folk.overlapping(agents);
        }
    }

    static Grid read(Path map) {
        return TextMaps.read(TextFile.read(map));
    }

    @Benchmark
    public void ours(Game game) {
        game.folk.play(game.span);
    }

    @Benchmark
    public void threaded(Game game) {
        game.folk.play(game.span);
    }

    @Benchmark
    public void peer(Game game) {
        game.folk.play(game.span);
    }
}
