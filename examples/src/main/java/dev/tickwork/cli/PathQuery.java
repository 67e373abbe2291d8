package dev.tickwork.cli;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Route;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request for a path between two cells, as in a row of a Moving AI {@code .scen} file.
 *
 * @param publishedLength the shortest length that the file gives; NaN for a query from elsewhere
 */
public record PathQuery(int fromX, int fromY, int toX, int toY, double publishedLength) {
    private static final Splitter FIELDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final List<String> WHOLE_NUMBERS =
            List.of("map width", "map height", "start x", "start y", "goal x", "goal y");

    public PathQuery(int fromX, int fromY, int toX, int toY) {
        this(fromX, fromY, toX, toY, Double.NaN);
    }

    /** Reads a {@code .scen} file that was made for the grid, or throws a {@link ContentException} with the line. */
    public static List<PathQuery> read(TextFile scen, Grid grid) {
        if (scen.text().isBlank()) {
            throw new ContentException(Place.of(scen.name()), "the file is empty; give a row for each query");
        }
        List<PathQuery> queries = new ArrayList<>();
        int number = 0;
        for (String line : scen.lines()) {
            number++;
            List<String> fields = FIELDS.splitToList(line);
            if (!fields.isEmpty() && !(fields.size() <= 2 && Ascii.equalsIgnoreCase(fields.get(0), "version"))) {
                queries.add(parse(fields, grid, scen.line(number)));
            }
        }
        return queries;
    }

    /** Counts fields from the end, since the name of the map may have spaces in it. */
    private static PathQuery parse(List<String> fields, Grid grid, Place place) {
        int first = fields.size() - 1 - WHOLE_NUMBERS.size();
        if (first < 2) {
            throw new ContentException(
                    place,
                    "a row has 9 fields between spaces or tabs (bucket, map, " + String.join(", ", WHOLE_NUMBERS)
                            + ", length), got " + fields.size());
        }
        int[] numbers = new int[WHOLE_NUMBERS.size()];
        for (int i = 0; i < numbers.length; i++) {
            Integer number = Ints.tryParse(fields.get(first + i));
            if (number == null) {
                throw mistyped(place, WHOLE_NUMBERS.get(i), "a whole number", fields.get(first + i));
            }
            numbers[i] = number;
        }
        String last = fields.get(fields.size() - 1);
        double length = Decimals.parse(last);
        if (Double.isNaN(length)) {
            throw mistyped(place, "length", "a number such as 2.83", last);
        }
        if (numbers[0] != grid.width() || numbers[1] != grid.height()) {
            throw new ContentException(
                    place,
                    "this row is for a map of " + numbers[0] + "x" + numbers[1] + " but the map is " + grid.width()
                            + "x" + grid.height() + "; give the map that it was made for");
        }
        return new PathQuery(numbers[2], numbers[3], numbers[4], numbers[5], length);
    }

    private static ContentException mistyped(Place place, String field, String wanted, String found) {
        return new ContentException(
                place, "the " + field + " must be " + wanted + ", got \"" + Ascii.truncate(found, 40, "...") + "\"");
    }

    /** The answer to this query; null if there is no path. */
    public @Nullable Route ask(Pathfinder pathfinder) {
        return pathfinder.find(fromX, fromY, toX, toY);
    }
}
