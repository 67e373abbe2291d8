package dev.tickwork.grid;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Prefab;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Reads a scenario's {@code "map"}: the name of a file, a list of rows, or an object with either and their settings.
 * Games do not use this class; they ask {@link Space} for the map.
 */
public final class MapSection {
    private enum Blocks {
        NOTHING,
        MOVEMENT,
        SIGHT,
        BOTH
    }

    /** Which of a Tiled map's objects with a class become entities. */
    private enum Wanted {
        ALL,
        KNOWN,
        NONE
    }

    private @Nullable Grid grid;
    private List<TiledObject> objects = List.of();

    private boolean isGiven;
    private boolean isFromSave;

    private MapSection() {}

    /** A section that is the frozen grid of a save, in place of the content's. */
    public static MapSection fromSave(Grid grid) {
        MapSection section = new MapSection();
        section.isFromSave = true;
        section.grid = grid;
        section.isGiven = true;
        return section;
    }

    /** Reads the section, present or not. The keys of its doors must be among the tags. */
    public static MapSection read(Node map, Definitions definitions) {
        MapSection section = new MapSection();
        section.grid = map.isPresent() ? section.readGrid(map, definitions) : null;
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

    /** Whether the map was made in Java, as by a generator, and not read from the content. */
    public boolean isGiven() {
        return isGiven;
    }

    public boolean isFromSave() {
        return isFromSave;
    }

    /** The objects of a Tiled map that become entities. The class of each is a prefab. */
    public List<TiledObject> objects() {
        return objects;
    }

    private @Nullable Grid readGrid(Node map, Definitions definitions) {
        Grid given = map.given(Grid.class);
        if (given != null) {
            isGiven = true;
            given.keys().forEach(key -> checkKey(key, map, definitions));
            return given;
        }
        Grid read;
        if (map.isText() && !Objects.equals(map.withFile(MapSection::holdsTheSection), true)) {
            read = map.withFile(file -> TiledMap.isTiled(file.name())
                    ? TiledMap.read(file, TiledOptions.NONE).grid()
                    : TextMaps.read(file.text()));
        } else if (map.isList()) {
            read = TextMaps.rows(map, ImmutableMap.of());
        } else {
            read = readObject(map, definitions);
        }
        return read == null ? null : read.freeze();
    }

    /** As for any section, a JSON file may stand for what would be written in place. */
    private static boolean holdsTheSection(ContentFile file) {
        return Names.fold(file.name()).endsWith(".json") && file.json().attribute("tilewidth") == null;
    }

    private @Nullable Grid readObject(Node map, Definitions definitions) {
        Node rows = map.get("rows");
        Node file = map.get("file");
        List<Node> links = map.get("links").items();
        boolean isTiled = file.isText() && TiledMap.isTiled(file.text());
        for (String key : isTiled ? List.of("legend") : List.of("walls", "wallProperty", "costProperty", "objects")) {
            if (map.get(key).isPresent()) {
                map.get(key).fault("\"" + key + "\" is only for " + (isTiled ? "text" : "Tiled") + " maps; remove it");
            }
        }
        Map<Character, Cell> legend = readLegend(map.get("legend"), definitions);
        Grid read = null;
        if (rows.isPresent() == file.isPresent()) {
            map.fault("give the map either \"rows\" or \"file\"");
        } else if (isTiled) {
            read = readTiled(map, definitions.prefabs());
        } else {
            read = rows.isPresent() ? TextMaps.rows(rows, legend) : file.file(text -> TextMaps.read(text, legend));
        }
        if (read != null) {
            read.setLinks(readLinks(links, read));
        }
        return read;
    }

    private @Nullable Grid readTiled(Node map, Catalog<Prefab> prefabs) {
        Node walls = map.get("walls");
        TiledOptions options = new TiledOptions(
                walls.isPresent() ? Lists.transform(walls.items(), Node::text) : null,
                textOrNull(map.get("wallProperty")),
                textOrNull(map.get("costProperty")));
        Node choice = map.get("objects").or("all");
        Wanted wanted = choice.isText() ? choice.oneOf(Wanted.values()) : Wanted.ALL;
        Set<String> ignored = new TreeSet<>(List.of(""));
        if (!choice.isText()) {
            choice.get("ignore").items().forEach(name -> ignored.add(Names.fold(name.text())));
        }
        return map.get("file").withFile(file -> {
            TiledMap tiled = TiledMap.read(file, options);
            ImmutableList.Builder<TiledObject> kept = ImmutableList.builder();
            for (TiledObject object : wanted == Wanted.NONE ? List.<TiledObject>of() : tiled.objects()) {
                String type = Names.fold(object.type());
                if (!ignored.contains(type) && prefabs.find(type) != null) {
                    kept.add(object);
                } else if (ignored.add(type) && wanted == Wanted.ALL) {
                    map.foreign("class", object.place(), type)
                            .fault("an object's class must be a prefab, or be listed in the map's \"objects\":"
                                    + " {\"ignore\": [...]}: " + prefabs.unknown(object.type()));
                }
            }
            objects = kept.build();
            return tiled.grid();
        });
    }

    private static @Nullable String textOrNull(Node value) {
        return value.isPresent() ? value.text() : null;
    }

    private static Map<Character, Cell> readLegend(Node legend, Definitions definitions) {
        Map<Character, Cell> cells = new LinkedHashMap<>();
        for (Node entry : legend.members()) {
            Cell cell = readCell(entry, definitions);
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

    private static Cell readCell(Node entry, Definitions definitions) {
        Node key = entry.get("key");
        if (key.isText()) {
            checkKey(key.text(), key, definitions);
        }
        Blocks blocks =
                entry.get("blocks").or(key.isPresent() ? "sight" : "nothing").oneOf(Blocks.values());
        return new Cell(
                blocks == Blocks.MOVEMENT || blocks == Blocks.BOTH,
                blocks == Blocks.SIGHT || blocks == Blocks.BOTH,
                entry.get("cost").or(1).number(Cell.MIN_COST, Cell.MAX_COST),
                textOrNull(key));
    }

    private static void checkKey(String key, Node where, Definitions definitions) {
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
            if (grid.get(x, y).blocksMovement()) {
                end.warn("this end of the link is in a wall, so nobody can take it; move it to an open cell");
            }
            return new int[] {x, y};
        }
        end.fault(grid.offTheMap(point.toString()));
        return new int[2];
    }
}
