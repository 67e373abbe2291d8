package dev.tickwork.grid;

/** Distances to walls by brute force, to check geometry against. */
public final class Sampling {
    public static final double SPACING = 0.02;

    private Sampling() {}

    /** The least distance to a cell that is not free, up to a limit, from points close together along a line. */
    public static double room(Grid.CellTest isFree, double fromX, double fromY, double toX, double toY, double limit) {
        int steps = 1 + (int) (Math.hypot(toX - fromX, toY - fromY) / SPACING);
        double least = limit;
        for (int step = 0; step <= steps; step++) {
            double x = fromX + (toX - fromX) * step / steps;
            double y = fromY + (toY - fromY) * step / steps;
            for (int row = (int) Math.floor(y - limit); row <= y + limit; row++) {
                for (int column = (int) Math.floor(x - limit); column <= x + limit; column++) {
                    if (!isFree.test(column, row)) {
                        double dx = x - Math.max(column, Math.min(column + 1, x));
                        double dy = y - Math.max(row, Math.min(row + 1, y));
                        least = Math.min(least, Math.sqrt(dx * dx + dy * dy));
                    }
                }
            }
        }
        return least;
    }
}
