package dev.tickwork.dungeon;

/**
 * One room of a layout.
 *
 * @param id its position in the layout's list
 * @param x its column among the rooms, from 0
 * @param y its row among the rooms, from 0 at the top
 * @param level how many keys it takes to get here
 * @param intensity from 0 at the start to 1 at the boss
 */
public record Room(int id, int x, int y, Role role, int level, double intensity) {
    /** The key that lies here, which opens the next level; or {@link Door#NO_KEY}. */
    public int key() {
        return role == Role.KEY ? level : Door.NO_KEY;
    }
}
