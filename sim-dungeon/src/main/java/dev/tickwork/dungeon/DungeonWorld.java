package dev.tickwork.dungeon;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.tickwork.Scenario;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Turns a dungeon into a simulation, or into a grid for the pathfinder. */
public final class DungeonWorld {
    private static final String DEFAULTS = """
            {
              "prefabs": {
                "hero": {"speed": 4, "stats": {"health": 10}, "contact": {"damage": 1, "every": 0.5, "hurts": "monster"}},
                "monster": {"tags": ["monster"], "speed": 2, "stats": {"health": 2}, "contact": {"damage": 1, "hurts": "hero"}},
                "boss": {"extends": "monster", "stats": {"health": 6}},
                "key": {"tags": ["key"], "pickup": {"by": "hero"}},
                "bonus": {"pickup": {"by": "hero", "do": "health += 1"}},
                "exit": {"pickup": {"by": "hero", "if": "count('boss') == 0", "do": "tag('escaped')"}}
              },
              "end": "count('escaped') > 0 || count('hero') == 0"
            }""";

    private DungeonWorld() {}

    /** As {@link #scenario(Dungeon, Predicate)}, where no kind of cell but the obstacle blocks the way. */
    public static Scenario.Builder scenario(Dungeon dungeon) {
        return scenario(dungeon, kind -> false);
    }

    /**
     * A scenario that runs as it is, with the map, hero, keys, monsters, bonuses, boss and exit. Lay a game's own
     * content over it.
     *
     * @param blocks which of a game's own kinds of cell are walls, such as {@code grammar::blocks}
     * @throws IllegalArgumentException if the map has over {@link Grid#MAX_SIDE} cells a side
     */
    public static Scenario.Builder scenario(Dungeon dungeon, Predicate<Character> blocks) {
        return Scenario.builder()
                .map(grid(dungeon, blocks))
                .use(Pickups::install, setup -> Inhabitants.install(setup, dungeon))
                .json(DEFAULTS)
                .set("prefabs", keyPrefabs(dungeon.layout()))
                .set(
                        "world.stats." + Inhabitants.ROOMS,
                        dungeon.layout().rooms().size())
                .set("dungeon.digest", digest(dungeon));
    }

    /** As {@link #grid(Dungeon, Predicate)}, where no kind of cell but the obstacle blocks the way. */
    public static Grid grid(Dungeon dungeon) {
        return grid(dungeon, kind -> false);
    }

    /**
     * The whole map. A locked door takes the key that {@link #keyName} gives.
     *
     * @param blocks which of a game's own kinds of cell are walls, such as {@code grammar::blocks}
     * @throws IllegalArgumentException if the map has over {@link Grid#MAX_SIDE} cells a side
     */
    public static Grid grid(Dungeon dungeon, Predicate<Character> blocks) {
        long width = dungeon.mapWidth();
        long height = dungeon.mapHeight();
        checkArgument(
                Math.max(width, height) <= Grid.MAX_SIDE,
                "the dungeon's map is %sx%s, and a grid has at most %s cells a side; keep it within bounds of %sx%s rooms",
                width,
                height,
                Grid.MAX_SIDE,
                (Grid.MAX_SIDE - 1) / (dungeon.roomWidth() + 1),
                (Grid.MAX_SIDE - 1) / (dungeon.roomHeight() + 1));
        char[][] tiles = dungeon.tiles();
        Grid grid = new Grid((int) width, (int) height, (x, y) -> switch (tiles[y][x]) {
            case Dungeon.WALL, Dungeon.OBSTACLE -> false;
            case Dungeon.EMPTY, Dungeon.ENEMY, Dungeon.BONUS, Dungeon.DOOR, Dungeon.LOCKED_DOOR -> true;
            default -> !blocks.test(tiles[y][x]);
        });
        for (Door door : dungeon.layout().doors()) {
            if (door.isLocked()) {
                Tile gap = dungeon.onMap(door);
                grid.set(gap.x(), gap.y(), Cell.door(keyName(door.key())));
            }
        }
        return grid;
    }

    /** What a key is called, as a prefab, as the tag of its holders and on its doors: {@code key0}, {@code key1}... */
    public static String keyName(int number) {
        return "key" + number;
    }

    private static Map<String, Object> keyPrefabs(Layout layout) {
        Map<String, Object> prefabs = new LinkedHashMap<>();
        for (Room room : layout.rooms()) {
            if (room.role() == Role.KEY) {
                String name = keyName(room.key());
                prefabs.put(
                        name,
                        ImmutableMap.of(
                                "extends", "key",
                                "stats", ImmutableMap.of("level", room.level()),
                                "pickup", ImmutableMap.of("do", "tag('" + name + "')")));
            }
        }
        return prefabs;
    }

    /** Of what the map does not show, so that it too counts in the content hash. */
    private static String digest(Dungeon dungeon) {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        for (Room room : dungeon.layout().rooms()) {
            Tile spot = dungeon.spot(room);
            hasher.putInt(room.x())
                    .putInt(room.y())
                    .putUnencodedChars(room.role().name())
                    .putInt(room.level())
                    .putDouble(room.intensity())
                    .putInt(spot == null ? Dungeon.NO_SPOT : spot.y() * dungeon.roomWidth() + spot.x());
            dungeon.rows(room).forEach(hasher::putUnencodedChars);
        }
        return hasher.hash().toString();
    }
}
