package dev.tickwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call ticks every agent's tree once. */
public class TreesBenchmark {
    @State(Scope.Benchmark)
    public static class Work {
        @Param("100")
        int agents;
    }

    @State(Scope.Benchmark)
    public static class Ours {
        OurGuards guards;

        @Setup
        public void start(Work work) {
            guards = new OurGuards(work.agents);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        GdxGuards guards;

        @Setup
        public void start(Work work) {
            guards = new GdxGuards(work.agents);
        }
    }

    @Benchmark
    public void ours(Ours side) {
        side.guards.tick();
    }

    @Benchmark
    public void peer(Peer side) {
        side.guards.tick();
    }
}
