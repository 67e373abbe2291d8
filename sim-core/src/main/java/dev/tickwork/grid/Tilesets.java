package dev.tickwork.grid;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.tickwork.content.Element.Attribute;
import dev.tickwork.content.Names;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The tilesets of a map or a template, by global tile id. One in a file of its own is read when it is first needed. */
final class Tilesets {
    /** The class and properties of a tile. Most tiles have neither. */
    record Tile(String type, Map<String, Attribute> properties) {
        static final Tile PLAIN = new Tile("", ImmutableMap.of());
    }

    record Tileset(TiledPart part, Map<Integer, Tile> tiles) {}

    private final TiledPart owner;
    private final NavigableMap<Integer, TiledPart> byFirstGid = new TreeMap<>();
    private final Map<Integer, Tileset> read = new TreeMap<>();
    private final Map<String, TiledPart> files;

    /** Takes the files read so far, by name, and adds to them. */
    Tilesets(TiledPart owner, Map<String, TiledPart> files) {
        this.owner = owner;
        this.files = files;
        for (TiledPart tileset : owner.children("tileset", "tilesets")) {
            byFirstGid.put((int) tileset.whole("firstgid", 1, TileBlock.ID_BITS), tileset);
        }
    }

    Tile tile(int gid) {
        int first = firstGid(gid);
        return startingAt(first).tiles.getOrDefault(gid - first, Tile.PLAIN);
    }

    /** The tileset that a tile is from. */
    TiledPart holding(int gid) {
        return startingAt(firstGid(gid)).part;
    }

    /** Throws unless some tile has the property: a slip in its name would otherwise give a map with no walls. */
    void checkSomeTileHas(String property) {
        String wanted = Names.fold(property);
        Set<String> known = new TreeSet<>();
        for (int first : ImmutableSet.copyOf(Iterables.concat(read.keySet(), byFirstGid.keySet()))) {
            for (Tile tile : startingAt(first).tiles.values()) {
                if (tile.properties.containsKey(wanted)) {
                    return;
                }
                tile.properties.values().forEach(other -> known.add(other.name()));
            }
        }
        throw owner.fault("", Names.unknown("tile property", property, known));
    }

    private int firstGid(int gid) {
        Integer first = byFirstGid.floorKey(gid);
        if (first == null) {
            throw owner.fault("", "tile " + gid + " is in none of the tilesets; add its tileset to the map");
        }
        return first;
    }

    private Tileset startingAt(int firstGid) {
        return read.computeIfAbsent(firstGid, first -> {
            TiledPart entry = requireNonNull(byFirstGid.get(first));
            return load(entry.has("source") ? entry.follow("source", "tileset", files) : entry);
        });
    }

    private static Tileset load(TiledPart tileset) {
        if (!tileset.children("tileproperties").isEmpty()) {
            throw tileset.tooOld();
        }
        Map<Integer, Tile> tiles = new LinkedHashMap<>();
        for (TiledPart tile : tileset.children("tile", "tiles")) {
            tiles.put((int) tile.whole("id", 0, TileBlock.ID_BITS), new Tile(tile.type(), tile.properties()));
        }
        return new Tileset(tileset, tiles);
    }
}
