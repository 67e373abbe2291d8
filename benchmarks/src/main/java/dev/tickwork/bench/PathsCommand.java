package dev.tickwork.bench;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tickwork bench paths}: a case for each map. */
@Command(name = "paths", description = "Shortest paths on grids, against the indexed A* of gdx-ai.")
final class PathsCommand extends BenchCommand {
    @Option(
            names = "--maps",
            paramLabel = "DIR",
            description = "A folder of Moving AI NAME.map and NAME.map.scen files. Without it, maps are generated.")
    private @Nullable Path folder;

    @Override
    List<Case> cases() {
        List<String> maps = folder == null
                ? Stream.of(GeneratedMap.values()).map(GeneratedMap::label).toList()
                : mapsIn(folder);
        return maps.stream().map(this::caseFor).toList();
    }

    private Case caseFor(String map) {
        String from = folder == null ? "" : folder.toAbsolutePath().toString();
        // Loading here reports a bad file before anything has been timed.
        int queries = PathWorkload.load(from, map, quick ? 100 : 200).queries().size();
        return new Case(
                "paths/" + map,
                PathsBenchmark.class,
                Map.of("folder", from, "map", map, "queries", queries),
                "paths",
                queries);
    }

    @Override
    List<String> summary(List<Comparison> results) {
        double meanLog =
                results.stream().mapToDouble(result -> Math.log(result.ratio())).sum() / results.size();
        Comparison least = Collections.min(results, Comparator.comparingDouble(Comparison::ratio));
        return List.of("geometric mean " + Comparison.figure(Math.exp(meanLog)) + "x, minimum "
                + Comparison.figure(least.ratio()) + "x (" + least.name() + ")");
    }

    private static List<String> mapsIn(Path folder) {
        Place place = Place.of(folder.toString());
        try (Stream<Path> files = Files.list(folder)) {
            List<String> maps = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".map"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .sorted()
                    .toList();
            if (maps.isEmpty()) {
                throw new ContentException(place, "no .map file here; give a folder of NAME.map and NAME.map.scen");
            }
            return maps;
        } catch (IOException e) {
            throw new ContentException(place, "not a folder that can be read");
        }
    }
}
