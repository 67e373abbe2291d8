package dev.tickwork.grid;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import dev.tickwork.content.TextFile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Grids as rows of text, top row first. {@code #} is a wall and {@code .} is open. Of Moving AI's letters, {@code G}
 * and {@code S} are open, and {@code @}, {@code O}, {@code T} and {@code W} are walls. Letter case, blank lines and
 * spaces around a row mean nothing. A legend adds characters, or gives these another meaning.
 */
public final class TextMaps {
    private static final CharMatcher SPACE = CharMatcher.whitespace();
    private static final Pattern HEADER =
            Pattern.compile("(type|height|width|map)\\b[\\h:=]*+(.*)", Pattern.CASE_INSENSITIVE);
    private static final String NO_ROWS = "the map has no rows; draw it with # for a wall and . for open ground";

    /** The size that a header promises along one side. */
    private record Side(Place place, int cells) {}

    /** What is wrong with a row, and at which column, counted from 1. */
    private record Flaw(int column, String message) {}

    private final List<String> rows = new ArrayList<>();
    private @Nullable Side width;
    private @Nullable Side height;

    /** By character; null for one that means nothing. */
    private final @Nullable Cell[] cells;

    private TextMaps(Map<Character, Cell> legend) {
        Map<Character, Cell> meanings = new TreeMap<>();
        Lists.charactersOf(".GSgs").forEach(sign -> meanings.put(sign, Cell.OPEN));
        Lists.charactersOf("#@OTWotw").forEach(sign -> meanings.put(sign, Cell.WALL));
        new TreeMap<>(legend).forEach((sign, cell) -> {
            meanings.put(Character.toLowerCase(sign), cell);
            meanings.put(Character.toUpperCase(sign), cell);
        });
        meanings.putAll(legend);
        cells = new Cell[Collections.max(meanings.keySet()) + 1];
        meanings.forEach((sign, cell) -> cells[sign] = cell);
    }

    /** Reads a picture written in Java, or throws a {@link ContentException} with line and column. */
    public static Grid parse(String picture) {
        return parse(picture, ImmutableMap.of());
    }

    /** Reads a picture with characters of its own. A letter stands for both its cases, unless the legend has both. */
    public static Grid parse(String picture, Map<Character, Cell> legend) {
        return read(new TextFile("map", picture), legend);
    }

    /** Reads bare rows or a Moving AI {@code .map}, or throws a {@link ContentException} with file and line. */
    public static Grid read(TextFile file) {
        return read(file, ImmutableMap.of());
    }

    static Grid read(TextFile file, Map<Character, Cell> legend) {
        TextMaps map = new TextMaps(legend);
        int number = 0;
        for (String line : file.lines()) {
            number++;
            if (SPACE.matchesAllOf(line) || (map.rows.isEmpty() && map.addHeader(line, file.line(number)))) {
                continue;
            }
            Flaw flaw = map.addRow(line);
            if (flaw != null) {
                throw new ContentException(new Place(file.name(), number, flaw.column), flaw.message);
            }
        }
        if (map.rows.isEmpty()) {
            throw new ContentException(Place.of(file.name()), NO_ROWS);
        }
        Grid grid = map.toGrid();
        checkSide(map.height, "height", grid.height());
        checkSide(map.width, "width", grid.width());
        return grid;
    }

    /** Reads a content list of rows. Null after a fault. */
    static @Nullable Grid rows(Node list, Map<Character, Cell> legend) {
        TextMaps map = new TextMaps(legend);
        for (Node item : list.items()) {
            String row = item.text();
            if (!item.isText()) {
                return null;
            }
            Flaw flaw = SPACE.matchesAllOf(row) ? null : map.addRow(row);
            if (flaw != null) {
                item.fault("at character " + flaw.column + " of this row: " + flaw.message);
                return null;
            }
        }
        if (map.rows.isEmpty()) {
            list.fault(NO_ROWS);
            return null;
        }
        return map.toGrid();
    }

    /** The grid as {@code #} and {@code .}, with a line break after each row. */
    public static String draw(Grid grid) {
        StringBuilder picture = new StringBuilder((grid.width() + 1) * grid.height());
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                picture.append(grid.isOpen(x, y) ? '.' : '#');
            }
            picture.append('\n');
        }
        return picture.toString();
    }

    /** Takes in the line if it belongs to a Moving AI header, and says whether it did. */
    private boolean addHeader(String line, Place place) {
        Matcher header = HEADER.matcher(SPACE.trimFrom(line));
        if (!header.matches()) {
            return false;
        }
        String key = Ascii.toLowerCase(header.group(1));
        String value = header.group(2);
        if (key.equals("width")) {
            width = side(place, key, value);
        } else if (key.equals("height")) {
            height = side(place, key, value);
        } else if (key.equals("type") && !Ascii.equalsIgnoreCase(value, "octile")) {
            throw new ContentException(place, "the type must be octile, got " + quote(value));
        } else if (key.equals("map") && !value.isEmpty()) {
            throw new ContentException(place, "start the first row on the line after \"map\"");
        }
        return true;
    }

    private static Side side(Place place, String key, String value) {
        Integer cells = Ints.tryParse(value);
        if (cells == null || cells < 1 || cells > Grid.MAX_SIDE) {
            throw new ContentException(
                    place,
                    "the " + key + " must be a whole number from 1 to " + Grid.MAX_SIDE + ", got " + quote(value));
        }
        return new Side(place, cells);
    }

    private static void checkSide(@Nullable Side promised, String key, int drawn) {
        if (promised != null && promised.cells != drawn) {
            throw new ContentException(
                    promised.place,
                    "the header gives a " + key + " of " + promised.cells + " but the rows have a " + key + " of "
                            + drawn + "; make them agree");
        }
    }

    /** Takes in the row, unless it has a flaw. */
    private @Nullable Flaw addRow(String line) {
        String row = Normalizer.normalize(SPACE.trimFrom(line), Normalizer.Form.NFC);
        int firstColumn = SPACE.negate().indexIn(line) + 1;
        int unknown = CharMatcher.forPredicate(sign -> sign >= cells.length || cells[sign] == null)
                .indexIn(row);
        if (unknown >= 0) {
            String cell = row.substring(unknown, row.offsetByCodePoints(unknown, 1));
            return new Flaw(
                    firstColumn + unknown, "unknown cell " + quote(cell) + "; use # for a wall and . for open ground");
        }
        if (row.length() > Grid.MAX_SIDE || rows.size() == Grid.MAX_SIDE) {
            return new Flaw(firstColumn, "the map is above the limit of " + Grid.MAX_SIDE + " cells a side");
        }
        int wanted = rows.isEmpty() ? row.length() : rows.get(0).length();
        if (row.length() != wanted) {
            return new Flaw(
                    firstColumn + Math.min(wanted, row.length()),
                    "this row is " + row.length() + " wide but the first is " + wanted + "; make them equal");
        }
        rows.add(row);
        return null;
    }

    private Grid toGrid() {
        return Grid.of(
                rows.get(0).length(),
                rows.size(),
                (x, y) -> requireNonNull(cells[rows.get(y).charAt(x)]));
    }

    static String quote(String text) {
        return "\"" + Ascii.truncate(text, 40, "...") + "\"";
    }
}
