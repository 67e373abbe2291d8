package dev.tickwork.grid;

/** Straight lines over a grid, cell by cell (Amanatides and Woo, "A Fast Voxel Traversal Algorithm", 1987). */
public final class Rays {
    private Rays() {}

    /** Whether no wall lies between two points. */
    public static boolean canSee(Grid grid, float fromX, float fromY, float toX, float toY) {
        return cast(grid.sight, fromX, fromY, toX, toY) > 1;
    }

    /**
     * How far along a line the first cell that is not clear begins, from 0 to 1; infinity if all are clear. A line
     * through the very corner of such a cell touches it, so nothing slips between two that meet diagonally.
     */
    public static float cast(Grid.CellTest isClear, float fromX, float fromY, float toX, float toY) {
        int x = Space.cell(fromX);
        int y = Space.cell(fromY);
        int endX = Space.cell(toX);
        int endY = Space.cell(toY);
        int stepX = endX > x ? 1 : -1;
        int stepY = endY > y ? 1 : -1;
        double spanX = Math.abs((double) toX - fromX);
        double spanY = Math.abs((double) toY - fromY);
        double at = 0;
        while (isClear.test(x, y)) {
            if (x == endX && y == endY) {
                return Float.POSITIVE_INFINITY;
            }
            double leavesX = x == endX ? 2 : Math.abs(x + Math.max(stepX, 0) - (double) fromX) / spanX;
            double leavesY = y == endY ? 2 : Math.abs(y + Math.max(stepY, 0) - (double) fromY) / spanY;
            at = Math.min(leavesX, leavesY);
            if (leavesX == leavesY && !(isClear.test(x + stepX, y) && isClear.test(x, y + stepY))) {
                break;
            }
            x += leavesX == at ? stepX : 0;
            y += leavesY == at ? stepY : 0;
        }
        return (float) at;
    }
}
