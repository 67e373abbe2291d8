package dev.tickwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call moves every particle once. */
public class IterateBenchmark {
    @State(Scope.Benchmark)
    public static class Work {
        @Param("1000")
        int entities;

        @Param("false")
        boolean bulk;

        @Param("false")
        boolean wholeTick;

        void move(Particles particles) {
            if (wholeTick) {
                particles.tick();
            } else {
                particles.pass();
            }
        }
    }

    @State(Scope.Benchmark)
    public static class Ours {
        Particles particles;

        @Setup
        public void start(Work work) {
            particles = new OurParticles(work.bulk).scatter(work.entities);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        Particles particles;

        @Setup
        public void start(Work work) {
            particles = new ArtemisParticles().scatter(work.entities);
        }
    }

    @Benchmark
    public void ours(Ours side, Work work) {
        work.move(side.particles);
    }

    @Benchmark
    public void peer(Peer side, Work work) {
        work.move(side.particles);
    }
}
