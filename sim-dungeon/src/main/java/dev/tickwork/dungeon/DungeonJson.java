package dev.tickwork.dungeon;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.primitives.Longs;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Node;
import dev.tickwork.content.TextFile;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A dungeon as one line of JSON, and back. */
public final class DungeonJson {
    private static final JsonFactory JSON = new JsonFactory();

    /** Writes through a generator. */
    @FunctionalInterface
    interface Writing {
        void to(JsonGenerator json) throws IOException;
    }

    private DungeonJson() {}

    public static String write(Dungeon dungeon) {
        return text(json -> {
            json.writeStartObject();
            json.writeNumberField("seed", dungeon.seed());
            json.writeArrayFieldStart("rooms");
            for (Room room : dungeon.layout().rooms()) {
                write(json, dungeon, room);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("links");
            for (Door door : dungeon.layout().doors()) {
                json.writeStartObject();
                json.writeNumberField("a", door.a());
                json.writeNumberField("b", door.b());
                json.writeObjectField("key", door.isLocked() ? Integer.valueOf(door.key()) : null);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    /**
     * Reads what {@link #write} wrote, or a designer's edit of it. Only the checker tells whether it can be played.
     *
     * @throws ContentException listing the faults
     */
    public static Dungeon read(TextFile file) {
        Map<Room, List<String>> rows = new LinkedHashMap<>();
        Map<Room, Tile> spots = new LinkedHashMap<>();
        List<Door> doors = new ArrayList<>();
        long seed = Content.empty().withJson(file).read(root -> {
            List<Node> rooms = root.get("rooms").items();
            if (rooms.isEmpty()) {
                root.fault("a dungeon needs \"rooms\"");
            }
            rooms.forEach(node -> readRoom(node, rows, spots));
            for (Node link : root.get("links").items()) {
                Node key = link.get("key");
                doors.add(new Door(
                        link.get("a").integer(0, rooms.size() - 1),
                        link.get("b").integer(0, rooms.size() - 1),
                        key.isPresent() ? key.integer(0, Integer.MAX_VALUE) : Door.NO_KEY));
            }
            Long given = Longs.tryParse(root.get("seed").or(0).text().trim());
            if (given == null) {
                root.get("seed").fault("\"seed\" must be a whole number");
            }
            checkExtent(root, new Layout(List.copyOf(rows.keySet()), List.of()));
            return given == null ? 0 : given;
        });
        return Dungeon.of(
                seed,
                new Layout(List.copyOf(rows.keySet()), doors),
                room -> requireNonNull(rows.get(room)),
                spots::get);
    }

    /** The whole map is made of every place in the rectangle round the rooms, used or not. */
    private static void checkExtent(Node root, Layout layout) {
        if ((long) layout.columns() * layout.rows()
                > Math.max(10_000, 4L * layout.rooms().size())) {
            root.get("rooms")
                    .fault("the rooms lie too far apart, on a grid of " + layout.columns() + "x" + layout.rows()
                            + "; x and y count rooms, not cells");
        }
    }

    static String text(Writing writing) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            writing.to(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, Dungeon dungeon, Room room) throws IOException {
        json.writeStartObject();
        json.writeNumberField("id", room.id());
        json.writeNumberField("x", room.x());
        json.writeNumberField("y", room.y());
        json.writeStringField("role", room.role().word());
        json.writeNumberField("level", room.level());
        json.writeFieldName("intensity");
        json.writeNumber(Decimals.format(room.intensity()));
        json.writeObjectField("key", room.role() == Role.KEY ? Integer.valueOf(room.key()) : null);
        Tile spot = dungeon.spot(room);
        json.writeFieldName("spot");
        if (spot == null) {
            json.writeNull();
        } else {
            json.writeArray(new int[] {spot.x(), spot.y()}, 0, 2);
        }
        json.writeFieldName("cells");
        json.writeArray(dungeon.rows(room).toArray(new String[0]), 0, dungeon.roomHeight());
        json.writeEndObject();
    }

    private static void readRoom(Node node, Map<Room, List<String>> rows, Map<Room, Tile> spots) {
        int id = rows.size();
        if (node.get("id").or(id).integer(0, Integer.MAX_VALUE) != id) {
            node.get("id").fault("rooms are listed in order of id, from 0; this one must be " + id);
        }
        node.get("intensity").number(0, 1);
        Room room = new Room(
                id,
                node.get("x").integer(0, DungeonSettings.MAX_ROOMS),
                node.get("y").integer(0, DungeonSettings.MAX_ROOMS),
                node.get("role").oneOf(Role.values()),
                node.get("level").integer(0, DungeonSettings.MAX_ROOMS),
                Decimals.parse(node.get("intensity").or(0).text()));
        Node key = node.get("key");
        if (key.isPresent() && key.integer(0, Integer.MAX_VALUE) != room.key()) {
            key.fault("only a key room has a key, and it is the number of its level");
        }
        List<String> cells =
                node.get("cells").items().stream().map(row -> row.text().trim()).collect(Collectors.toList());
        List<String> first = rows.values().stream()
                .filter(earlier -> !earlier.isEmpty())
                .findFirst()
                .orElse(cells);
        int width = first.isEmpty() ? 0 : first.get(0).length();
        if (width == 0 || cells.size() != first.size() || cells.stream().anyMatch(row -> row.length() != width)) {
            node.get("cells").fault("\"cells\" must be rows of equal length, the same size in every room");
        }
        rows.put(room, cells);
        List<Node> spot = node.get("spot").items();
        if (width == 0) {
            return;
        }
        if (spot.size() == 2) {
            spots.put(
                    room,
                    new Tile(spot.get(0).integer(0, width - 1), spot.get(1).integer(0, first.size() - 1)));
        } else if (node.get("spot").isPresent()) {
            node.get("spot").fault("\"spot\" must be a cell such as [2, 3], or null");
        }
    }
}
