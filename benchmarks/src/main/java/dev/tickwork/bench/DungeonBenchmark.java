package dev.tickwork.bench;

import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import squidpony.squidmath.StatefulRNG;

/** Each call makes a dungeon from a new seed: a square map of tiles, or a number of rooms. */
@State(Scope.Benchmark)
public class DungeonBenchmark {
    /** A room of the default size and one wall, in tiles. */
    private static final int PITCH = 6;

    private static final int PEER_DOOR_PERCENT = 15;

    @Param("80")
    int side;

    @Param("100")
    int rooms;

    private final StatefulRNG random = new StatefulRNG(0);
    private DungeonGenerator bounded;
    private DungeonGenerator unbounded;
    private squidpony.squidgrid.mapping.DungeonGenerator squid;
    private long seed;

    /** As many rooms as fit in a map, so that every place in it holds one. */
    static DungeonGenerator filling(int side) {
        int across = (side - 1) / PITCH;
        return new DungeonGenerator(DungeonSettings.builder()
                .rooms(across * across)
                .bounds(across, across)
                .build());
    }

    @Setup
    public void start() {
        bounded = filling(side);
        unbounded = new DungeonGenerator(DungeonSettings.builder().rooms(rooms).build());
        squid = new squidpony.squidgrid.mapping.DungeonGenerator(side, side, random);
        squid.addDoors(PEER_DOOR_PERCENT, true);
    }

    @Benchmark
    public char[][] ours() {
        return bounded.generate(seed++).tiles();
    }

    /** Its own stream runs on from call to call, so each map is new. */
    @Benchmark
    public char[][] peer() {
        return squid.generate();
    }

    @Benchmark
    public Dungeon rooms() {
        return unbounded.generate(seed++);
    }
}
