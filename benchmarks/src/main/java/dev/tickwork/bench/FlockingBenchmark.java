package dev.tickwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call flies the first steps of a fresh scattering of birds, during which flocks form. */
public class FlockingBenchmark {
    static final int BIRDS = 10_000;
    static final int STEPS = 100;

    @State(Scope.Benchmark)
    public static class Ours {
        OurBirds birds;

        @Setup(Level.Invocation)
        public void start() {
            birds = new OurBirds(new MasonBirds(BIRDS).model);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        MasonBirds birds;

        @Setup(Level.Invocation)
        public void start() {
            birds = new MasonBirds(BIRDS);
        }
    }

    @Benchmark
    public void ours(Ours side) {
        side.birds.fly(STEPS);
    }

    @Benchmark
    public void peer(Peer side) {
        side.birds.fly(STEPS);
    }

    /** Flies both sides once more, untimed, to see that our speed does not come from looser flocks. */
    static Comparison judge(Comparison speed) {
        MasonBirds peer = new MasonBirds(BIRDS);
        OurBirds ours = new OurBirds(peer.model);
        ours.fly(STEPS);
        peer.fly(STEPS);
        double ourNeighbours = ours.meanNeighbours();
        double peerNeighbours = peer.meanNeighbours();
        return speed.withBoth("Neighbours", ourNeighbours, peerNeighbours)
                .require(ourNeighbours >= peerNeighbours, "our birds have fewer neighbours than the peer's");
    }
}
