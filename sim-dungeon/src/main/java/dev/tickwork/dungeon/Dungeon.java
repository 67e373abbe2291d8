package dev.tickwork.dungeon;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A layout with its rooms filled. Immutable.
 *
 * <p>On the whole map, rooms have a wall of one cell between and around them, and a door is a gap in it.
 */
public final class Dungeon {
    public static final char EMPTY = '.';
    public static final char ENEMY = 'e';
    public static final char BONUS = 'b';
    public static final char OBSTACLE = '#';

    /** On the whole map only: the walls and all outside the rooms, an open door, and a locked one. */
    public static final char WALL = 'X';

    public static final char DOOR = '+';
    public static final char LOCKED_DOOR = 'L';

    static final int NO_SPOT = -1;

    private static final int MOST_ROOMS_DRAWN = 1000;

    private final long seed;
    private final Layout layout;
    private final int roomWidth;
    private final int roomHeight;
    private final char[] cells;
    private final int[] spots;

    /** Keeps the arrays: room after room, each row by row; and by room, its spot as an index into its own cells. */
    Dungeon(long seed, Layout layout, int roomWidth, int roomHeight, char[] cells, int[] spots) {
        this.seed = seed;
        this.layout = layout;
        this.roomWidth = roomWidth;
        this.roomHeight = roomHeight;
        this.cells = cells;
        this.spots = spots;
    }

    /** A dungeon made elsewhere. Only its shape is checked here; the checker tells whether it can be played. */
    public static Dungeon of(
            long seed, Layout layout, Function<Room, List<String>> rows, Function<Room, @Nullable Tile> spot) {
        checkArgument(
                !layout.rooms().isEmpty() && !rows.apply(layout.rooms().get(0)).isEmpty(),
                "a dungeon needs a room with cells");
        int height = rows.apply(layout.rooms().get(0)).size();
        int width = rows.apply(layout.rooms().get(0)).get(0).length();
        StringBuilder cells = new StringBuilder();
        int[] spots = new int[layout.rooms().size()];
        for (int id = 0; id < spots.length; id++) {
            Room room = layout.rooms().get(id);
            List<String> own = rows.apply(room);
            Tile at = spot.apply(room);
            checkArgument(
                    room.id() == id && room.x() >= 0 && room.y() >= 0,
                    "room %s must have that id, and no negative coordinate",
                    id);
            checkArgument(
                    own.size() == height && own.stream().allMatch(row -> row.length() == width),
                    "room %s must be %sx%s, like the first",
                    id,
                    width,
                    height);
            checkArgument(
                    at == null || (at.x() >= 0 && at.y() >= 0 && at.x() < width && at.y() < height),
                    "the spot of room %s is outside it",
                    id);
            own.forEach(cells::append);
            spots[id] = at == null ? NO_SPOT : at.y() * width + at.x();
        }
        for (Door door : layout.doors()) {
            checkArgument(
                    Math.min(door.a(), door.b()) >= 0 && Math.max(door.a(), door.b()) < spots.length,
                    "%s leads to no room",
                    door);
        }
        return new Dungeon(seed, layout, width, height, cells.toString().toCharArray(), spots);
    }

    public long seed() {
        return seed;
    }

    public Layout layout() {
        return layout;
    }

    public int roomWidth() {
        return roomWidth;
    }

    public int roomHeight() {
        return roomHeight;
    }

    public char cell(Room room, int x, int y) {
        return cells[
                (room.id() * roomHeight + checkElementIndex(y, roomHeight)) * roomWidth
                        + checkElementIndex(x, roomWidth)];
    }

    /** A room's cells, top row first. */
    public List<String> rows(Room room) {
        return IntStream.range(0, roomHeight)
                .mapToObj(y -> new String(cells, (room.id() * roomHeight + y) * roomWidth, roomWidth))
                .collect(ImmutableList.toImmutableList());
    }

    /** The empty cell of a room that holds its key, start, boss or exit; null if it has none of those. */
    public @Nullable Tile spot(Room room) {
        int spot = spots[room.id()];
        return spot == NO_SPOT ? null : new Tile(spot % roomWidth, spot / roomWidth);
    }

    /** Where the {@link #spot} of a room that has one lies on the whole map. */
    public Tile spotOnMap(Room room) {
        Tile spot = spot(room);
        if (spot == null) {
            throw new IllegalArgumentException("room " + room.id() + " holds no key, start, boss or exit");
        }
        return onMap(room, spot.x(), spot.y());
    }

    /** Where a cell of a room lies on the whole map. */
    public Tile onMap(Room room, int x, int y) {
        return new Tile(1 + room.x() * (roomWidth + 1) + x, 1 + room.y() * (roomHeight + 1) + y);
    }

    /** Where a door's gap lies on the whole map. */
    public Tile onMap(Door door) {
        Side side = layout.side(door.a(), door.b());
        return onMap(layout.rooms().get(door.a()), side.doorX(roomWidth) + side.dx, side.doorY(roomHeight) + side.dy);
    }

    long mapWidth() {
        return layout.columns() * (roomWidth + 1L) + 1;
    }

    long mapHeight() {
        return layout.rows() * (roomHeight + 1L) + 1;
    }

    /** The whole map, by row and then column. Made anew on each call. */
    public char[][] tiles() {
        long width = mapWidth();
        long height = mapHeight();
        checkState(width * height <= 4L * DungeonSettings.MAX_CELLS, "the map is too large, at %sx%s", width, height);
        char[][] tiles = new char[(int) height][(int) width];
        for (char[] row : tiles) {
            Arrays.fill(row, WALL);
        }
        for (Room room : layout.rooms()) {
            Tile corner = onMap(room, 0, 0);
            for (int y = 0; y < roomHeight; y++) {
                System.arraycopy(
                        cells, (room.id() * roomHeight + y) * roomWidth, tiles[corner.y() + y], corner.x(), roomWidth);
            }
        }
        for (Door door : layout.doors()) {
            Tile gap = onMap(door);
            tiles[gap.y()][gap.x()] = door.isLocked() ? LOCKED_DOOR : DOOR;
        }
        return tiles;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dungeon that
                && seed == that.seed
                && roomWidth == that.roomWidth
                && layout.equals(that.layout)
                && Arrays.equals(cells, that.cells)
                && Arrays.equals(spots, that.spots);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        if ((long) layout.columns() * layout.rows() > MOST_ROOMS_DRAWN) {
            return "dungeon of seed " + seed + ", with " + layout.rooms().size() + " rooms";
        }
        return Arrays.stream(tiles())
                .map(String::new)
                .collect(Collectors.joining("\n", "dungeon of seed " + seed + "\n", ""));
    }
}
