package dev.tickwork.dungeon;

/** A side of a room. North is up, toward lower y. */
public enum Side {
    NORTH(0, -1, 1),
    EAST(1, 0, 2),
    SOUTH(0, 1, 4),
    WEST(-1, 0, 8);

    public final int dx;
    public final int dy;

    /** Its bit in a set of sides. */
    public final int bit;

    Side(int dx, int dy, int bit) {
        this.dx = dx;
        this.dy = dy;
        this.bit = bit;
    }

    /** The column of the cell before a door on this side of a room. */
    public int doorX(int roomWidth) {
        return dx == 0 ? roomWidth / 2 : dx < 0 ? 0 : roomWidth - 1;
    }

    /** The row of the cell before a door on this side of a room. */
    public int doorY(int roomHeight) {
        return dy == 0 ? roomHeight / 2 : dy < 0 ? 0 : roomHeight - 1;
    }
}
