package dev.tickwork.bench;

import dev.tickwork.cli.PathQuery;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import dev.tickwork.nav.Pathfinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map and the queries to time on it. All have a path: the peer would search a whole region to learn of none. */
record PathWorkload(Grid grid, List<PathQuery> queries) {
    /**
     * Gives the same workload in every JVM.
     *
     * @param folder where the map's files are; empty for a {@link GeneratedMap}
     * @param count the most queries to take
     */
    static PathWorkload load(String folder, String map, int count) {
        return folder.isEmpty()
                ? withRandomQueries(
                        GeneratedMap.valueOf(map.toUpperCase(Locale.ROOT)).generate(), count)
                : withSampledQueries(Path.of(folder, map + ".map"), count);
    }

    static PathWorkload withRandomQueries(Grid grid, int count) {
        Pathfinder pathfinder = new Pathfinder(grid);
        Random random = new Random(1);
        Stream<PathQuery> queries = Stream.generate(() -> new PathQuery(
                random.nextInt(grid.width()),
                random.nextInt(grid.height()),
                random.nextInt(grid.width()),
                random.nextInt(grid.height())));
        return new PathWorkload(
                grid, queries.filter(solvableBy(pathfinder)).limit(count).toList());
    }

    /** Samples evenly, since a {@code .scen} file may be sorted by length. */
    private static PathWorkload withSampledQueries(Path map, int count) {
        Grid grid = TextMaps.read(TextFile.read(map));
        TextFile scen = TextFile.read(Path.of(map + ".scen"));
        List<PathQuery> all = PathQuery.read(scen, grid).stream()
                .filter(solvableBy(new Pathfinder(grid)))
                .toList();
        if (all.isEmpty()) {
            throw new ContentException(Place.of(scen.name()), "no row has a path, so there is nothing to time");
        }
        int taken = Math.min(count, all.size());
        return new PathWorkload(
                grid,
                IntStream.range(0, taken)
                        .mapToObj(i -> all.get((int) ((i + 0.5) * all.size() / taken)))
                        .toList());
    }

    private static Predicate<PathQuery> solvableBy(Pathfinder pathfinder) {
        return query -> pathfinder.isReachable(query.fromX(), query.fromY(), query.toX(), query.toY());
    }
}
