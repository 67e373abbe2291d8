package dev.tickwork.dungeon;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A dungeon drawn in characters, two to a tile so that rooms look square. */
public final class DungeonText {
    /** What the characters mean. */
    public static final String LEGEND =
            "@ start   k0 key   L0 its lock   B boss   > exit   e enemy   b bonus   # obstacle";

    private DungeonText() {}

    public static String draw(Dungeon dungeon) {
        char[][] tiles = dungeon.tiles();
        String[][] drawn = new String[tiles.length][tiles[0].length];
        for (Room room : dungeon.layout().rooms()) {
            Tile corner = dungeon.onMap(room, -1, -1);
            for (int y = corner.y(); y <= corner.y() + dungeon.roomHeight() + 1; y++) {
                for (int x = corner.x(); x <= corner.x() + dungeon.roomWidth() + 1; x++) {
                    drawn[y][x] =
                            tiles[y][x] == Dungeon.WALL ? "██" : tiles[y][x] == Dungeon.DOOR ? "  " : tiles[y][x] + " ";
                }
            }
            if (dungeon.spot(room) != null) {
                Tile at = dungeon.spotOnMap(room);
                drawn[at.y()][at.x()] = label(room);
            }
        }
        for (Door door : dungeon.layout().doors()) {
            if (door.isLocked()) {
                drawn[dungeon.onMap(door).y()][dungeon.onMap(door).x()] = "L" + digit(door.key());
            }
        }
        return Arrays.stream(drawn)
                .map(row -> CharMatcher.is(' ')
                        .trimTrailingFrom(Arrays.stream(row)
                                .map(tile -> tile == null ? "  " : tile)
                                .collect(Collectors.joining())))
                .collect(Collectors.joining("\n"));
    }

    static String label(Room room) {
        return switch (room.role()) {
            case START -> "@ ";
            case KEY -> "k" + digit(room.key());
            case BOSS -> "B ";
            default -> "> ";
        };
    }

    /** Keys past 9 go on through the alphabet, and then round again. */
    private static char digit(int key) {
        return Character.forDigit(Math.floorMod(key, Character.MAX_RADIX), Character.MAX_RADIX);
    }
}
