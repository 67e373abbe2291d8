package dev.tickwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call copies or saves a whole herd, and brings it back. */
public class StateBenchmark {
    @State(Scope.Benchmark)
    public static class Work {
        @Param("1000")
        int entities;

        @Param("SNAPSHOT")
        Medium medium = Medium.SNAPSHOT;
    }

    @State(Scope.Benchmark)
    public static class Ours {
        Herd herd;

        @Setup
        public void start(Work work) {
            herd = new Herd(work.entities);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        KryoHerd herd;

        @Setup
        public void start(Work work) {
            herd = new KryoHerd(new Herd(work.entities).asObjects());
        }
    }

    @Benchmark
    public void ours(Ours side, Work work) {
        side.herd.keep(work.medium);
        side.herd.bringBack(work.medium);
    }

    @Benchmark
    public void peer(Peer side, Work work) {
        side.herd.keep(work.medium);
        side.herd.bringBack(work.medium);
    }
}
