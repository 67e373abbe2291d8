package dev.tickwork.grid;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A rectangle of cells. Cell (x, y) covers x to x + 1 and y to y + 1; x grows to the right and y grows downward.
 * Everything outside the rectangle is wall. Immutable.
 */
public final class Grid {
    /** The most cells along one side. */
    public static final int MAX_SIDE = 4096;

    /** Says which cells of a new grid are open. */
    @FunctionalInterface
    public interface CellTest {
        boolean test(int x, int y);
    }

    private final int width;
    private final int height;
    private final boolean[] open;

    /** Asks about each cell once, row by row. */
    public Grid(int width, int height, CellTest isOpen) {
        checkArgument(
                width >= 1 && width <= MAX_SIDE && height >= 1 && height <= MAX_SIDE,
                "a grid has 1 to %s cells a side, got %sx%s",
                MAX_SIDE,
                width,
                height);
        this.width = width;
        this.height = height;
        this.open = new boolean[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                open[y * width + x] = isOpen.test(x, y);
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Whether an agent may stand on the cell. */
    public boolean isOpen(int x, int y) {
        return contains(x, y) && open[y * width + x];
    }
}
