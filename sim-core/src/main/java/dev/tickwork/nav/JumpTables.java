package dev.tickwork.nav;

import dev.tickwork.grid.Grid;

/** The lanes of one map in all four directions: a byte a cell in all. */
record JumpTables(Lanes east, Lanes west, Lanes south, Lanes north) {
    JumpTables(int width, int height, Grid.CellTest isOpen) {
        this(
                new Lanes(width, height, isOpen, 1, 0),
                new Lanes(width, height, isOpen, -1, 0),
                new Lanes(width, height, isOpen, 0, 1),
                new Lanes(width, height, isOpen, 0, -1));
    }

    void set(int x, int y, boolean isOpen) {
        east.set(x, y, isOpen);
        west.set(x, y, isOpen);
        south.set(x, y, isOpen);
        north.set(x, y, isOpen);
    }

    Lanes horizontal(int dx) {
        return dx > 0 ? east : west;
    }

    Lanes vertical(int dy) {
        return dy > 0 ? south : north;
    }
}
