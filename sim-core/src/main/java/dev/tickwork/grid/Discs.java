package dev.tickwork.grid;

/** Round bodies among square cells. Touching a wall is not overlapping it. */
public final class Discs {
    /** The overlap, in cells, that is put down to rounding: two steps of a float at the far end of the largest map. */
    public static final float TOLERANCE = 0.001f;

    private Discs() {}

    /** Whether a disc lies wholly on cells that pass a test. */
    public static boolean fits(Grid.CellTest isFree, float x, float y, float radius) {
        return isFree.test(Space.cell(x), Space.cell(y)) && canSlide(isFree, x, y, x, y, radius);
    }

    /** Whether a disc can move in a straight line and overlap only cells that pass a test. */
    public static boolean canSlide(Grid.CellTest isFree, float fromX, float fromY, float toX, float toY, float radius) {
        double reach = Math.max(radius - TOLERANCE, TOLERANCE / 2);
        double top = Math.min(fromY, toY);
        double bottom = Math.max(fromY, toY);
        double slope = top == bottom ? 0 : ((double) toX - fromX) / ((double) toY - fromY);
        for (int y = (int) Math.floor(top - reach); y <= bottom + reach; y++) {
            // Only the part of the line that comes within reach of this row can touch its cells.
            double oneEnd = fromX + slope * (Math.max(top, y - reach) - fromY);
            double otherEnd = top == bottom ? toX : fromX + slope * (Math.min(bottom, y + 1 + reach) - fromY);
            double right = Math.max(oneEnd, otherEnd) + reach;
            for (int x = (int) Math.floor(Math.min(oneEnd, otherEnd) - reach); x <= right; x++) {
                if (!isFree.test(x, y) && distance(x, y, fromX, fromY, toX, toY) < reach) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The least distance between a cell and a line segment; 0 if they meet. */
    public static double distance(int cellX, int cellY, float fromX, float fromY, float toX, float toY) {
        // About the cell's centre, the cell is the square from -0.5 to 0.5.
        double x = fromX - (cellX + 0.5);
        double y = fromY - (cellY + 0.5);
        double dx = (double) toX - fromX;
        double dy = (double) toY - fromY;
        if (Math.abs(2 * x + dx) <= 1 + Math.abs(dx)
                && Math.abs(2 * y + dy) <= 1 + Math.abs(dy)
                && Math.abs(x * dy - y * dx) <= (Math.abs(dx) + Math.abs(dy)) / 2) {
            return 0;
        }
        // Two convex shapes that do not meet are nearest at a corner of one of them.
        double least = Math.min(squaredToSquare(x, y), squaredToSquare(x + dx, y + dy));
        double squaredLength = dx * dx + dy * dy;
        for (int corner = 0; corner < 4 && squaredLength > 0; corner++) {
            double towardX = (corner & 1) - 0.5 - x;
            double towardY = (corner >> 1) - 0.5 - y;
            double along = Math.max(0, Math.min(1, (towardX * dx + towardY * dy) / squaredLength));
            least = Math.min(least, squared(towardX - along * dx, towardY - along * dy));
        }
        return Math.sqrt(least);
    }

    private static double squaredToSquare(double x, double y) {
        return squared(Math.max(0, Math.abs(x) - 0.5), Math.max(0, Math.abs(y) - 0.5));
    }

    private static double squared(double x, double y) {
        return x * x + y * y;
    }
}
