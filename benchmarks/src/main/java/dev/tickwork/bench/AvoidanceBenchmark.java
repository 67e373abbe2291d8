package dev.tickwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call plays the first seconds of a fresh {@link Plaza}, path searches included. */
public class AvoidanceBenchmark {
    /** Too few for the shortest trip, so that nobody is timed standing at a goal. */
    static final int TICKS = 6 * Plaza.TICK_RATE;

    /** Twice what the longest trip takes in a straight line. */
    static final int DEADLINE_TICKS = 30 * Plaza.TICK_RATE;

    private static final Plaza PLAZA = Plaza.withAgents(Plaza.AGENTS);

    @State(Scope.Benchmark)
    public static class Ours {
        Walkers walkers;

        @Setup(Level.Invocation)
        public void start() {
            walkers = new OurWalkers(PLAZA);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        Walkers walkers;

        @Setup(Level.Invocation)
        public void start() {
            walkers = new DetourWalkers(PLAZA);
        }
    }

    @Benchmark
    public void ours(Ours side) {
        play(side.walkers);
    }

    @Benchmark
    public void peer(Peer side) {
        play(side.walkers);
    }

    /** Plays both sides to the deadline, untimed, and adds how well each did. */
    static Comparison judge(Comparison speed) {
        return Crossing.watch(PLAZA, new OurWalkers(PLAZA), DEADLINE_TICKS)
                .against(Crossing.watch(PLAZA, new DetourWalkers(PLAZA), DEADLINE_TICKS), speed);
    }

    private static void play(Walkers walkers) {
        for (int tick = 0; tick < TICKS; tick++) {
            walkers.step();
        }
    }
}
