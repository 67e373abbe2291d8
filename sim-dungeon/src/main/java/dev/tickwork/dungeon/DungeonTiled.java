package dev.tickwork.dungeon;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.tickwork.content.Decimals;
import java.io.IOException;
import java.util.function.IntUnaryOperator;

/**
 * A dungeon as a map in Tiled's JSON format: the tile layers {@code floor} and {@code walls}, and a layer of objects
 * whose classes are {@code start}, {@code key}, {@code lock}, {@code boss}, {@code end}, {@code enemy}, {@code bonus}
 * and {@code cell}, the last for a game's own kinds.
 */
public final class DungeonTiled {
    private static final int PIXELS_PER_TILE = 16;

    /** The tiles of the tileset, from 1: floor, wall, obstacle. */
    private static final int FLOOR = 1;

    private static final int WALL = 2;
    private static final int OBSTACLE = 3;

    private final Dungeon dungeon;
    private final char[][] tiles;
    private final JsonGenerator json;
    private int objects;

    private DungeonTiled(Dungeon dungeon, JsonGenerator json) {
        this.dungeon = dungeon;
        this.tiles = dungeon.tiles();
        this.json = json;
    }

    /** The tileset is {@code tiles.png} beside the map, for the game to supply: floor, wall and obstacle in a row. */
    public static String write(Dungeon dungeon) {
        return DungeonJson.text(json -> new DungeonTiled(dungeon, json).write());
    }

    private void write() throws IOException {
        json.writeStartObject();
        fields(
                "type",
                "map",
                "version",
                "1.10",
                "orientation",
                "orthogonal",
                "renderorder",
                "right-down",
                "infinite",
                false);
        fields(
                "width",
                tiles[0].length,
                "height",
                tiles.length,
                "tilewidth",
                PIXELS_PER_TILE,
                "tileheight",
                PIXELS_PER_TILE);
        json.writeArrayFieldStart("tilesets");
        json.writeStartObject();
        fields(
                "firstgid",
                1,
                "name",
                "tiles",
                "image",
                "tiles.png",
                "imagewidth",
                3 * PIXELS_PER_TILE,
                "imageheight",
                PIXELS_PER_TILE);
        fields(
                "tilewidth",
                PIXELS_PER_TILE,
                "tileheight",
                PIXELS_PER_TILE,
                "tilecount",
                3,
                "columns",
                3,
                "margin",
                0,
                "spacing",
                0);
        json.writeEndObject();
        json.writeEndArray();
        json.writeArrayFieldStart("layers");
        tileLayer(1, "floor", tile -> tile == Dungeon.WALL ? 0 : FLOOR);
        tileLayer(2, "walls", tile -> tile == Dungeon.WALL ? WALL : tile == Dungeon.OBSTACLE ? OBSTACLE : 0);
        objectLayer();
        json.writeEndArray();
        fields("nextlayerid", 4, "nextobjectid", objects + 1);
        json.writeEndObject();
    }

    private void tileLayer(int id, String name, IntUnaryOperator tileOf) throws IOException {
        startLayer(id, name, "tilelayer");
        fields("width", tiles[0].length, "height", tiles.length);
        json.writeArrayFieldStart("data");
        for (char[] row : tiles) {
            for (char tile : row) {
                json.writeNumber(tileOf.applyAsInt(tile));
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void objectLayer() throws IOException {
        startLayer(3, "objects", "objectgroup");
        json.writeArrayFieldStart("objects");
        for (Room room : dungeon.layout().rooms()) {
            if (dungeon.spot(room) != null) {
                object(
                        room.role().word(),
                        room.role() == Role.KEY ? DungeonWorld.keyName(room.key()) : "",
                        dungeon.spotOnMap(room),
                        room);
            }
            for (int y = 0; y < dungeon.roomHeight(); y++) {
                for (int x = 0; x < dungeon.roomWidth(); x++) {
                    char kind = dungeon.cell(room, x, y);
                    if (kind != Dungeon.EMPTY && kind != Dungeon.OBSTACLE) {
                        object(
                                kind == Dungeon.ENEMY ? "enemy" : kind == Dungeon.BONUS ? "bonus" : "cell",
                                String.valueOf(kind),
                                dungeon.onMap(room, x, y),
                                room);
                    }
                }
            }
        }
        for (Door door : dungeon.layout().doors()) {
            if (door.isLocked()) {
                object(
                        "lock",
                        DungeonWorld.keyName(door.key()),
                        dungeon.onMap(door),
                        dungeon.layout().rooms().get(door.a()));
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void object(String type, String name, Tile at, Room room) throws IOException {
        objects++;
        json.writeStartObject();
        fields("id", objects, "type", type, "name", name, "x", at.x() * PIXELS_PER_TILE, "y", at.y() * PIXELS_PER_TILE);
        fields("width", PIXELS_PER_TILE, "height", PIXELS_PER_TILE, "rotation", 0, "visible", true);
        json.writeArrayFieldStart("properties");
        property("level", "int", Integer.toString(room.level()));
        property("intensity", "float", Decimals.format((float) room.intensity()));
        json.writeEndArray();
        json.writeEndObject();
    }

    private void property(String name, String type, String number) throws IOException {
        json.writeStartObject();
        fields("name", name, "type", type);
        json.writeFieldName("value");
        json.writeNumber(number);
        json.writeEndObject();
    }

    private void startLayer(int id, String name, String type) throws IOException {
        json.writeStartObject();
        fields("id", id, "name", name, "type", type, "x", 0, "y", 0, "opacity", 1, "visible", true);
    }

    private void fields(Object... namesAndValues) throws IOException {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            json.writeObjectField((String) namesAndValues[i], namesAndValues[i + 1]);
        }
    }
}
