package dev.tickwork.dungeon;

import java.util.Arrays;

/** Makes a dungeon that can be finished, for any seed. Immutable, and safe to share between threads. */
public final class DungeonGenerator {
    private final DungeonSettings settings;

    public DungeonGenerator(DungeonSettings settings) {
        this.settings = settings;
    }

    public DungeonSettings settings() {
        return settings;
    }

    /** The rooms and doors alone. {@link #generate} has the same for the same seed, whatever the grammar. */
    public Layout layout(long seed) {
        return Planner.plan(settings, seed);
    }

    public Dungeon generate(long seed) {
        Layout layout = layout(seed);
        int size = settings.roomWidth() * settings.roomHeight();
        char[] cells = new char[settings.rooms() * size];
        Arrays.fill(cells, Dungeon.EMPTY);
        int[] spots = layout.rooms().stream()
                .mapToInt(room -> room.role().hasSpot() ? size / 2 : Dungeon.NO_SPOT)
                .toArray();
        return new Dungeon(seed, layout, settings.roomWidth(), settings.roomHeight(), cells, spots);
    }
}
