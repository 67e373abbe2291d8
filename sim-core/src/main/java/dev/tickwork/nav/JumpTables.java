package dev.tickwork.nav;

import dev.tickwork.grid.Grid;

/** The lanes of one map in all four directions: a byte a cell in all. */
record JumpTables(Lanes east, Lanes west, Lanes south, Lanes north) {
    JumpTables(Grid grid) {
        this(new Lanes(grid, 1, 0), new Lanes(grid, -1, 0), new Lanes(grid, 0, 1), new Lanes(grid, 0, -1));
    }

    Lanes horizontal(int dx) {
        return dx > 0 ? east : west;
    }

    Lanes vertical(int dy) {
        return dy > 0 ? south : north;
    }
}
