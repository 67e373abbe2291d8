package dev.tickwork.bench;

import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench dungeon}: making dungeons. */
@Command(name = "dungeon", description = "Making dungeons, against SquidLib.")
final class DungeonCommand extends BenchCommand {
    private static final Case GROWTH = rooms(100_000);

    @Override
    List<Case> cases() {
        return List.of(tiles(80), tiles(256), GROWTH);
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        if (work.equals(GROWTH)) {
            return Comparison.ofRates(work.name(), rate(work, "rooms"), rate(rooms(100), "rooms"), "rooms/s");
        }
        int side = work.number("side");
        char[][] map = DungeonBenchmark.filling(side).generate(0).tiles();
        int ourTiles = map.length * map[0].length;
        Case ours = new Case(work.name(), work.benchmark(), work.parameters(), work.items(), ourTiles);
        return Comparison.ofRates(work.name(), rate(ours, "ours"), rate(work, "peer"), "tiles/s")
                .with("oursTiles", ourTiles)
                .with("peerTiles", work.itemsPerCall());
    }

    private static Case tiles(int side) {
        return new Case(
                "tiles/" + side + "x" + side, DungeonBenchmark.class, Map.of("side", side), "tiles", side * side);
    }

    private static Case rooms(int count) {
        return new Case("rooms/" + count, DungeonBenchmark.class, Map.of("rooms", count), "rooms", count);
    }
}
