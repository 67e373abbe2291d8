package dev.tickwork.nav;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;

/** Gives the answers of {@link Discs#canSlide}, but for a disc that fits one cell it reads up to 64 cells at a time. */
final class Slides {
    /** In cells. Widens what is searched for walls by far more than rounding could narrow it. */
    private static final double SLACK = 1e-6;

    /** A line that drifts less than this across its lanes, in cells, is taken to lie all along each of them. */
    private static final double LEAST_DRIFT = 0.01;

    private Slides() {}

    static boolean canSlide(Mesh mesh, float fromX, float fromY, float toX, float toY, float radius) {
        boolean staysInLanes = mesh.size == 1 && mesh.isFreeAt(fromX, fromY) && mesh.isFreeAt(toX, toY);
        return staysInLanes
                ? missesWalls(mesh.tables(), fromX, fromY, toX, toY, radius)
                : Discs.canSlide(mesh.isFree, fromX, fromY, toX, toY, radius);
    }

    /**
     * Scans rows or columns, whichever the line crosses fewer of, and in each only the span that the disc sweeps. It
     * starts at the far end, as that is where a shortcut that reaches a little too far is blocked.
     */
    private static boolean missesWalls(
            JumpTables tables, float fromX, float fromY, float toX, float toY, float radius) {
        double reach = Math.max(radius - Discs.TOLERANCE, Discs.TOLERANCE / 2);
        double margin = reach + SLACK;
        boolean byRows = Math.abs(toX - fromX) >= Math.abs(toY - fromY);
        Lanes lanes = byRows ? tables.toward(1, 0) : tables.toward(0, 1);
        double along = byRows ? toX : toY;
        double across = byRows ? toY : toX;
        double run = (byRows ? fromX : fromY) - along;
        double drift = (byRows ? fromY : fromX) - across;

        int first = cell((run < 0 ? along + run : along) - margin);
        int last = cell((run < 0 ? along : along + run) + margin);
        int step = drift < 0 ? -1 : 1;
        int end = cell(across + drift + step * margin) + step;
        boolean isLevel = Math.abs(drift) < LEAST_DRIFT;
        double slope = isLevel ? 0 : run / drift;
        double halfSpan = isLevel ? Grid.MAX_SIDE : Math.abs(slope) / 2 + margin * Math.sqrt(1 + slope * slope);

        for (int lane = cell(across - step * margin); lane != end; lane += step) {
            double middle = along + slope * (lane + 0.5 - across);
            int origin = lanes.startOf(lane);
            int low = origin + Math.max(first, cell(middle - halfSpan));
            int high = origin + Math.min(last, cell(middle + halfSpan));
            for (int wall = lanes.nextWall(low, high); wall <= high; wall = lanes.nextWall(wall + 1, high)) {
                int x = byRows ? wall - origin : lane;
                int y = byRows ? lane : wall - origin;
                if (Discs.distance(x, y, fromX, fromY, toX, toY) < reach) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Rounds down, as far as the border of the map. */
    private static int cell(double coordinate) {
        return (int) (coordinate + 1) - 1;
    }
}
