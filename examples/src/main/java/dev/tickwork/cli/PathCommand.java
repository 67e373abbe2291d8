package dev.tickwork.cli;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Route;
import dev.tickwork.tools.JsonLine;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code tickwork path}: the pathfinder alone, on a map file. */
@Command(
        name = "path",
        description = "Prints the length of each shortest path on a map, or 'none'.",
        customSynopsis = "tickwork path MAP (--scen FILE | --from X,Y --to X,Y) [OPTIONS]",
        sortOptions = false)
final class PathCommand implements Runnable {
    record Cell(int x, int y) {}

    static final class CellConverter implements ITypeConverter<Cell> {
        @Override
        public Cell convert(String text) {
            List<Integer> numbers = Splitter.on(',')
                    .trimResults()
                    .splitToStream(text)
                    .map(Ints::tryParse)
                    .toList();
            if (numbers.size() != 2 || numbers.contains(null)) {
                throw new TypeConversionException("give two whole numbers, as in 3,14; got '" + text + "'");
            }
            return new Cell(numbers.get(0), numbers.get(1));
        }
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = MapOptions.FORMATS)
    private Path map;

    @Option(names = "--scen", paramLabel = "FILE", description = "A Moving AI .scen file, with a query a row.")
    private @Nullable Path scen;

    @Option(
            names = "--from",
            paramLabel = "X,Y",
            converter = CellConverter.class,
            description = "The start cell; 0,0 is at the top left.")
    private @Nullable Cell from;

    @Option(names = "--to", paramLabel = "X,Y", converter = CellConverter.class, description = "The goal cell.")
    private @Nullable Cell to;

    @Option(names = "--json", description = "Print a line of JSON for each query, with the points of its route.")
    private boolean json;

    @Mixin
    private MapOptions mapOptions;

    @Override
    public void run() {
        Grid grid = mapOptions.read(map);
        List<PathQuery> queries = queries(grid);
        Pathfinder pathfinder = new Pathfinder(grid);
        for (PathQuery query : queries) {
            Route route = query.ask(pathfinder);
            spec.commandLine().getOut().println(json ? asJson(query, route) : asText(route));
        }
    }

    private List<PathQuery> queries(Grid grid) {
        if (scen != null && from == null && to == null) {
            return PathQuery.read(TextFile.read(scen), grid);
        }
        if (scen == null && from != null && to != null) {
            return List.of(new PathQuery(from.x, from.y, to.x, to.y));
        }
        throw new ParameterException(spec.commandLine(), "Give either --scen FILE, or both --from X,Y and --to X,Y.");
    }

    private static String asText(@Nullable Route route) {
        return route == null ? "none" : String.format(Locale.ROOT, "%.5f", route.length());
    }

    private static String asJson(PathQuery query, @Nullable Route route) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("from", List.of(query.fromX(), query.fromY()));
        fields.put("to", List.of(query.toX(), query.toY()));
        fields.put("length", route == null ? null : route.length());
        fields.put("points", route == null ? List.of() : points(route));
        return JsonLine.of(fields);
    }

    private static List<List<Float>> points(Route route) {
        return IntStream.range(0, route.size())
                .mapToObj(point -> List.of(route.x(point), route.y(point)))
                .toList();
    }
}
