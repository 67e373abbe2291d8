package dev.tickwork.dungeon;

import dev.tickwork.dungeon.Violation.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** The checker's half for the cells of rooms. */
final class RoomCheck {
    /** What the symbols in cells mean. */
    record Kinds(Predicate<Character> known, Predicate<Character> blocks, Predicate<Character> mustBeReached) {}

    static final Kinds STANDARD_KINDS = new Kinds(
            cell -> cell == Dungeon.EMPTY || cell == Dungeon.ENEMY || cell == Dungeon.BONUS || cell == Dungeon.OBSTACLE,
            cell -> cell == Dungeon.OBSTACLE,
            cell -> cell == Dungeon.ENEMY || cell == Dungeon.BONUS);

    private final Dungeon dungeon;
    private final Kinds kinds;
    private final int width;
    private final int height;
    private final List<Violation> found = new ArrayList<>();

    private RoomCheck(Dungeon dungeon, Kinds kinds) {
        this.dungeon = dungeon;
        this.kinds = kinds;
        this.width = dungeon.roomWidth();
        this.height = dungeon.roomHeight();
    }

    static List<Violation> of(Dungeon dungeon, Kinds kinds) {
        if (dungeon.roomWidth() == 0) {
            return List.of(new Violation(Kind.SHAPE, "the rooms have no cells"));
        }
        RoomCheck check = new RoomCheck(dungeon, kinds);
        byte[] sides = dungeon.layout().doorSides();
        for (Room room : dungeon.layout().rooms()) {
            check.room(room, sides[room.id()]);
        }
        return check.found;
    }

    private void room(Room room, int doorSides) {
        List<Tile> stops = new ArrayList<>();
        for (Side side : Side.values()) {
            if ((doorSides & side.bit) != 0) {
                Tile doorway = new Tile(side.doorX(width), side.doorY(height));
                stops.add(doorway);
                if (cell(room, doorway) != Dungeon.EMPTY) {
                    report(Kind.DOORWAY, room, doorway, "lies before the " + side + " door");
                }
            }
        }
        Tile spot = dungeon.spot(room);
        if ((spot != null) != room.role().hasSpot()) {
            String has = spot == null ? " has no spot" : " has a spot";
            found.add(new Violation(Kind.SPOT, room.role() + " room " + room.id() + has));
        } else if (spot != null) {
            stops.add(spot);
            if (cell(room, spot) != Dungeon.EMPTY) {
                report(Kind.SPOT, room, spot, "lies on the spot");
            }
        }
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                char cell = dungeon.cell(room, x, y);
                if (!kinds.known().test(cell)) {
                    report(Kind.CELL_KIND, room, new Tile(x, y), "is of no known kind");
                } else if (kinds.mustBeReached().test(cell)) {
                    stops.add(new Tile(x, y));
                }
            }
        }
        if (!stops.isEmpty()) {
            walk(room, stops);
        }
    }

    /** Floods from the first stop. A cell that blocks is reached from beside it, but leads no further. */
    private void walk(Room room, List<Tile> stops) {
        Tile first = stops.get(0);
        boolean[] reached = new boolean[width * height];
        reached[first.y() * width + first.x()] = true;
        Deque<Tile> open = new ArrayDeque<>(List.of(first));
        Side[] sides = Side.values();
        while (!open.isEmpty()) {
            Tile at = open.remove();
            if (kinds.blocks().test(cell(room, at))) {
                continue;
            }
            for (Side side : sides) {
                int x = at.x() + side.dx;
                int y = at.y() + side.dy;
                if (x >= 0 && y >= 0 && x < width && y < height && !reached[y * width + x]) {
                    reached[y * width + x] = true;
                    open.add(new Tile(x, y));
                }
            }
        }
        for (Tile stop : stops) {
            if (!reached[stop.y() * width + stop.x()]) {
                report(Kind.PATH, room, stop, "cannot be reached from " + first.x() + "," + first.y());
            }
        }
    }

    private char cell(Room room, Tile at) {
        return dungeon.cell(room, at.x(), at.y());
    }

    private void report(Kind kind, Room room, Tile at, String fault) {
        found.add(new Violation(
                kind, "in room " + room.id() + ", '" + cell(room, at) + "' at " + at.x() + "," + at.y() + " " + fault));
    }
}
