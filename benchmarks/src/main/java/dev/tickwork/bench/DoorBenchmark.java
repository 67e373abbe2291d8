package dev.tickwork.bench;

import dev.tickwork.cli.PathQuery;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What an edit adds to a query, on {@link GeneratedMap#ROOMS}. Ours shuts a doorway before one query and opens it
 * before the next; the peer is the same queries with no edits.
 */
@State(Scope.Benchmark)
public class DoorBenchmark {
    private record Doorway(int x, int y) {}

    /** An even number, so that each call leaves the map as it was. */
    @Param("400")
    public int queries;

    private final Grid grid = GeneratedMap.ROOMS.generate();
    private final Pathfinder paths = new Pathfinder(grid);
    private final List<Doorway> doorways = new ArrayList<>();
    private final List<PathQuery> asked = new ArrayList<>();

    @Setup
    public void load() {
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (isSpareDoorway(x, y, 1, 0) || isSpareDoorway(x, y, 0, 1)) {
                    doorways.add(new Doorway(x, y));
                }
            }
        }
        Random random = new Random(1);
        Collections.shuffle(doorways, random);
        // Trips of every scale, from across a room to across the map, are equally common.
        while (asked.size() < queries) {
            int reach = 32 << asked.size() % 5;
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            PathQuery query = new PathQuery(x, y, x + random.nextInt(-reach, reach), y + random.nextInt(-reach, reach));
            if (query.ask(paths) != null) {
                asked.add(query);
            }
        }
    }

    /** Whether a cell is a gap in a wall, with another way between the cells before and behind it. */
    private boolean isSpareDoorway(int x, int y, int dx, int dy) {
        if (!grid.isOpen(x, y) || grid.isOpen(x + dy, y + dx) || grid.isOpen(x - dy, y - dx)) {
            return false;
        }
        grid.set(x, y, Cell.WALL);
        boolean isSpare = paths.isReachable(x - dx, y - dy, x + dx, y + dy);
        grid.set(x, y, Cell.OPEN);
        return isSpare;
    }

    @Benchmark
    public void ours(Blackhole sink) {
        for (int i = 0; i < asked.size(); i++) {
            Doorway doorway = doorways.get(i / 2 % doorways.size());
            grid.set(doorway.x, doorway.y, i % 2 == 0 ? Cell.WALL : Cell.OPEN);
            sink.consume(asked.get(i).ask(paths));
        }
    }

    @Benchmark
    public void peer(Blackhole sink) {
        for (PathQuery query : asked) {
            sink.consume(query.ask(paths));
        }
    }
}
