package dev.tickwork.bench;

import dev.tickwork.net.Replication;
import dev.tickwork.net.SnapshotRound;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each call writes one snapshot for every client. The game goes on between calls, untimed. */
public class EncodingBenchmark {
    /** The largest that a room allows, so that every snapshot holds every player, as the peer's does. */
    private static final int BUDGET = 8000;

    /** The game takes much of each iteration, so JMH's own warm-up makes too few calls. */
    private static final int WARM_UP_ROUNDS = 1000;

    @State(Scope.Benchmark)
    public static class Work {
        @Param("64")
        int players;

        @Param("64")
        int clients;

        /** Whether the game has a test of who sees what, so that each client's snapshot is its own work. */
        @Param("false")
        boolean filtered;
    }

    @State(Scope.Benchmark)
    public static class Ours {
        Melee melee;
        SnapshotRound round;

        @Setup
        public void start(Work work) {
            melee = new Melee(work.players);
            if (work.filtered) {
                melee.sim.get(Replication.class).showOnly((viewer, slot) -> true);
            }
            round = roundOf(melee, work.clients);
            for (int i = 0; i < WARM_UP_ROUNDS; i++) {
                advance();
                round.encode();
            }
        }

        @Setup(Level.Invocation)
        public void advance() {
            melee.advance();
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        Melee melee;
        KryoPlayers players;

        @Setup
        public void start(Work work) {
            melee = new Melee(work.players);
            players = new KryoPlayers(melee);
            for (int i = 0; i < WARM_UP_ROUNDS; i++) {
                advance();
                players.encode(work.clients);
            }
        }

        @Setup(Level.Invocation)
        public void advance() {
            melee.advance();
            players.refresh();
        }
    }

    private static SnapshotRound roundOf(Melee melee, int clients) {
        return new SnapshotRound(melee.sim, Arrays.copyOf(melee.players, clients), BUDGET);
    }

    @Benchmark
    public int ours(Ours side) {
        return side.round.encode();
    }

    @Benchmark
    public int peer(Peer side, Work work) {
        return side.players.encode(work.clients);
    }
}
