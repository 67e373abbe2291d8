package dev.tickwork.dungeon;

/**
 * A way, in both directions, between two rooms that lie side by side.
 *
 * @param a a room's id; for a locked door, the room on the near side
 * @param key the key that it takes, which is not used up; or {@link #NO_KEY}
 */
public record Door(int a, int b, int key) {
    public static final int NO_KEY = -1;

    public boolean isLocked() {
        return key != NO_KEY;
    }
}
