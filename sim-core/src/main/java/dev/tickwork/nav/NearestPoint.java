package dev.tickwork.nav;

import dev.tickwork.grid.Point;
import org.jspecify.annotations.Nullable;

/** One scan of a mesh, outward from a target, for the nearest point at which a walker can stand. */
final class NearestPoint {
    private final Footing footing;
    private final Mesh mesh;
    private final int start;
    private final float targetX;
    private final float targetY;
    private final Regions.Extent within;
    private double least = Double.POSITIVE_INFINITY;
    private int bestNode;
    private @Nullable Point best;

    /** Only nodes that the start reaches count; all open ones, if it is {@link Mesh#NONE}. */
    NearestPoint(Footing footing, int start, float targetX, float targetY) {
        if (!Float.isFinite(targetX) || !Float.isFinite(targetY)) {
            throw new IllegalArgumentException("a point must be finite, got " + targetX + ", " + targetY);
        }
        this.footing = footing;
        this.mesh = footing.mesh;
        this.start = start;
        this.targetX = targetX;
        this.targetY = targetY;
        this.within = mesh.extentFrom(start);
    }

    @Nullable
    Point find() {
        int middle = Math.max(within.top, Math.min(within.bottom, mesh.lane(targetY)));
        for (int away = 0; away <= Math.max(middle - within.top, within.bottom - middle); away++) {
            boolean isNearAbove = scanRow(middle - away);
            boolean isNearBelow = scanRow(middle + away + 1);
            if (!isNearAbove && !isNearBelow) {
                break;
            }
        }
        return best;
    }

    /** False if the row, and so any beyond it, is too far to matter. */
    private boolean scanRow(int row) {
        double gapY = gap(row, targetY);
        if (row < within.top || row > within.bottom || gapY > least) {
            return false;
        }
        int middle = Math.max(within.left, Math.min(within.right, mesh.lane(targetX)));
        for (int column = middle; column >= within.left && isNear(column, gapY); column--) {
            consider(mesh.node(column, row));
        }
        for (int column = middle + 1; column <= within.right && isNear(column, gapY); column++) {
            consider(mesh.node(column, row));
        }
        return true;
    }

    private boolean isNear(int column, double gapY) {
        return Route.distance(0, 0, gap(column, targetX), gapY) <= least;
    }

    private double gap(int lane, double target) {
        return Math.max(0, Math.abs(mesh.centre(lane) - target) - 0.5);
    }

    /** Ties go to the first node in reading order, since the order of the scan depends on past edits. */
    private void consider(int node) {
        if (footing.isCandidate(start, node)) {
            Point point = footing.settle(node, targetX, targetY);
            double distance = Route.distance(point.x(), point.y(), targetX, targetY);
            if (distance < least || (distance == least && node < bestNode)) {
                least = distance;
                bestNode = node;
                best = point;
            }
        }
    }
}
