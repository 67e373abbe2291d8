package dev.tickwork.grid;

import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.tickwork.content.Content;
import dev.tickwork.content.Node;
import dev.tickwork.world.Definitions;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scenario's {@code "map"}: the name of a file, a list of rows, or an object with either and their settings. */
public final class MapSection {
    private enum Blocks {
        NOTHING,
        MOVEMENT,
        SIGHT,
        BOTH
    }

    private final Definitions definitions;
    private @Nullable Grid grid;

    private MapSection(Definitions definitions) {
        this.definitions = definitions;
    }

    /** Reads the section, present or not. The keys of its doors must be among the tags. */
    public static MapSection read(Node map, Definitions definitions) {
        MapSection section = new MapSection(definitions);
        section.grid = map.isPresent() ? section.readGrid(map) : null;
        return section;
    }

    /** The content with a frozen grid as its map. */
    public static Content write(Content content, Grid grid) {
        Hasher hasher = Hashing.murmur3_128().newHasher().putInt(grid.width()).putInt(grid.height());
        DataOutput out = new DataOutputStream(Funnels.asOutputStream(hasher));
        try {
            for (int y = 0; y < grid.height(); y++) {
                for (int x = 0; x < grid.width(); x++) {
                    Cell.CODEC.write(grid.get(x, y), out);
                }
            }
            for (Link link : grid.links()) {
                Link.CODEC.write(link, out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return content.withGiven("map", grid, hasher.hash().asLong());
    }

    /** Frozen. Null if there is no map, or after a fault. */
    public @Nullable Grid grid() {
        return grid;
    }

    private @Nullable Grid readGrid(Node map) {
        Grid given = map.given(Grid.class);
        if (given != null) {
            given.keys().forEach(key -> checkKey(key, map));
            return given;
        }
        Grid read;
        if (map.isList()) {
            read = TextMaps.rows(map, ImmutableMap.of());
        } else if (map.isText()) {
            read = map.file(TextMaps::read);
        } else {
            read = readObject(map);
        }
        return read == null ? null : read.freeze();
    }

    private @Nullable Grid readObject(Node map) {
        Node rows = map.get("rows");
        Node file = map.get("file");
        Map<Character, Cell> legend = readLegend(map.get("legend"));
        List<Node> links = map.get("links").items();
        if (rows.isPresent() == file.isPresent()) {
            map.fault("give the map either \"rows\" or \"file\"");
            return null;
        }
        Grid read = rows.isPresent() ? TextMaps.rows(rows, legend) : file.file(text -> TextMaps.read(text, legend));
        if (read != null) {
            read.setLinks(readLinks(links, read));
        }
        return read;
    }

    private Map<Character, Cell> readLegend(Node legend) {
        Map<Character, Cell> cells = new LinkedHashMap<>();
        for (Node entry : legend.members()) {
            Cell cell = readCell(entry);
            String sign = Normalizer.normalize(entry.key(), Normalizer.Form.NFC);
            if (sign.length() == 1) {
                cells.put(sign.charAt(0), cell);
            } else {
                entry.name()
                        .fault("a legend's key is one character, neither a space nor an emoji; got \"" + sign + "\"");
            }
        }
        return cells;
    }

    private Cell readCell(Node entry) {
        Node key = entry.get("key");
        if (key.isText()) {
            checkKey(key.text(), key);
        }
        Blocks blocks =
                entry.get("blocks").or(key.isPresent() ? "sight" : "nothing").oneOf(Blocks.values());
        return new Cell(
                blocks == Blocks.MOVEMENT || blocks == Blocks.BOTH,
                blocks == Blocks.SIGHT || blocks == Blocks.BOTH,
                entry.get("cost").or(1).number(Cell.MIN_COST, Cell.MAX_COST),
                key.isPresent() ? key.text() : null);
    }

    private void checkKey(String key, Node where) {
        if (definitions.tags().find(key) == null) {
            where.fault("a door's key must be a tag of a prefab or in \"tags\": "
                    + definitions.tags().unknown(key));
        }
    }

    private static List<Link> readLinks(List<Node> entries, Grid grid) {
        List<Link> links = new ArrayList<>();
        for (Node entry : entries) {
            int[] from = readEnd(entry.get("from"), grid);
            int[] to = readEnd(entry.get("to"), grid);
            Link link = new Link(
                    from[0], from[1], to[0], to[1], entry.get("cost").or(1).number(0, Link.MAX_COST));
            links.add(link);
            if (!entry.get("oneWay").or(false).flag()) {
                links.add(link.reversed());
            }
        }
        return links;
    }

    /** The cell that holds a point, so that both [3, 4] and [3.5, 4.5] name it. */
    private static int[] readEnd(Node end, Grid grid) {
        Point point = Point.read(end);
        int x = Space.cell(point.x());
        int y = Space.cell(point.y());
        if (point.x() >= 0 && point.y() >= 0 && grid.contains(x, y)) {
            return new int[] {x, y};
        }
        end.fault(point + " is off the map, which is " + grid.width() + "x" + grid.height());
        return new int[2];
    }
}
