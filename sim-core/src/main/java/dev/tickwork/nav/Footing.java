package dev.tickwork.nav;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Rays;

/** One walker's disc on a mesh: how it gets from any point to a node, and from a node to any point. */
final class Footing {
    /** Points that we choose keep at least this far from walls, so that they are not on a wall's edge. */
    private static final float LEAST_RADIUS = 2 * Discs.TOLERANCE;

    /** The ways between a point and a node close to it. A wide disc may have to line up with the node first. */
    private enum Approach {
        STRAIGHT,
        BY_COLUMN,
        BY_ROW,
        BLOCKED
    }

    final Mesh mesh;
    private final Walker walker;
    private final float radius;

    Footing(Mesh mesh, Walker walker) {
        this.mesh = mesh;
        this.walker = walker;
        this.radius = Math.max(walker.radius(), LEAST_RADIUS);
    }

    boolean fits(float x, float y) {
        return mesh.isFreeAt(x, y) && canSlide(x, y, x, y);
    }

    boolean canSlide(float fromX, float fromY, float toX, float toY) {
        return Slides.canSlide(mesh, fromX, fromY, toX, toY, walker.radius());
    }

    /** The node at which a walk from this point begins, or {@link Mesh#NONE}. */
    int start(float x, float y) {
        return nodeBy(Mesh.NONE, x, y);
    }

    /** The node at which a walk from the start to this point ends, or {@link Mesh#NONE} if there is no such walk. */
    int goal(int start, float x, float y) {
        return start == Mesh.NONE ? Mesh.NONE : nodeBy(start, x, y);
    }

    /** The nearest node, within the walker's own size, that is joined to the point and that the start, if any, reaches. */
    private int nodeBy(int start, float x, float y) {
        if (!mesh.isFreeAt(x, y)) {
            return Mesh.NONE;
        }
        int column = mesh.lane(x);
        int row = mesh.lane(y);
        int own = mesh.node(column, row);
        if (mesh.size == 1) {
            return isCandidate(start, own) ? own : Mesh.NONE;
        }
        boolean fits = fits(x, y);
        if (isCandidate(start, own) && (!fits || approach(own, x, y) != Approach.BLOCKED)) {
            return own;
        }
        int best = Mesh.NONE;
        double least = mesh.size + 0.5;
        for (int down = -mesh.size; down <= mesh.size; down++) {
            for (int across = -mesh.size; across <= mesh.size; across++) {
                int node = mesh.node(column + across, row + down);
                double distance = Route.distance(x, y, mesh.centre(column + across), mesh.centre(row + down));
                if (distance < least && isCandidate(start, node) && isJoined(node, x, y, fits)) {
                    least = distance;
                    best = node;
                }
            }
        }
        return best;
    }

    /** Whether the start reaches a node; with no start, whether it is open. */
    boolean isCandidate(int start, int node) {
        return start == Mesh.NONE ? mesh.isOpen(node) : mesh.reaches(start, node);
    }

    /** Where the disc does not fit, it is enough that no wall lies between. */
    private boolean isJoined(int node, float x, float y, boolean fits) {
        return fits
                ? approach(node, x, y) != Approach.BLOCKED
                : Rays.cast(mesh.isFree, x, y, mesh.x(node), mesh.y(node)) > 1;
    }

    private Approach approach(int node, float x, float y) {
        float nodeX = mesh.x(node);
        float nodeY = mesh.y(node);
        if (canSlide(x, y, nodeX, nodeY)) {
            return Approach.STRAIGHT;
        }
        if (canSlide(x, y, nodeX, y) && canSlide(nodeX, y, nodeX, nodeY)) {
            return Approach.BY_COLUMN;
        }
        return canSlide(x, y, x, nodeY) && canSlide(x, nodeY, nodeX, nodeY) ? Approach.BY_ROW : Approach.BLOCKED;
    }

    /** Where a walk to a point ends, given its last node. */
    Point end(int node, float x, float y) {
        return fits(x, y) ? new Point(x, y) : settle(node, x, y);
    }

    /** The point nearest to a target that the disc can slide to from an open node, within half a cell each way. */
    Point settle(int node, float x, float y) {
        float nodeX = mesh.x(node);
        float nodeY = mesh.y(node);
        int signX = x < nodeX ? -1 : 1;
        int signY = y < nodeY ? -1 : 1;
        boolean opensAcross = mesh.isOpen(node + signX);
        boolean opensDown = mesh.isOpen(node + signY * mesh.stride);
        double half = mesh.size / 2.0;
        double play = half - radius;
        double wantedX = Math.abs((double) x - nodeX);
        double wantedY = Math.abs((double) y - nodeY);
        double across = Math.min(wantedX, opensAcross ? 0.5 : play);
        double down = Math.min(wantedY, opensDown ? 0.5 : play);
        double toCorner = Route.distance(across, down, half, half);
        if (opensAcross && opensDown && toCorner < radius && !mesh.isOpen(node + signX + signY * mesh.stride)) {
            // Only the corner of a wall is in the way: back straight off it, or from inside it, to one side.
            if (toCorner > 0) {
                across = half - (half - across) * radius / toCorner;
                down = half - (half - down) * radius / toCorner;
            } else if (wantedX > wantedY) {
                down = play;
            } else {
                across = play;
            }
        }
        return new Point((float) (nodeX + signX * across), (float) (nodeY + signY * down));
    }

    /** Joins the nodes of a draft to the exact ends of a walk, and smooths it. */
    Route walk(Draft draft, float fromX, float fromY, float toX, float toY) {
        Trail nodes = draft.nodes;
        int last = nodeAt(nodes, nodes.size() - 1);
        Point settled = fits(toX, toY) ? null : settle(last, toX, toY);
        float endX = settled == null ? toX : settled.x();
        float endY = settled == null ? toY : settled.y();
        Trail trail = draft.rough;
        trail.clear();
        trail.walkTo(fromX, fromY);
        if (nodes.size() > 1 || !canSlide(fromX, fromY, endX, endY)) {
            lineUp(trail, nodeAt(nodes, 0), fromX, fromY);
            trail.add(nodes);
            lineUp(trail, last, endX, endY);
        }
        trail.walkTo(endX, endY);
        if (trail.size() == 1) {
            trail.add(endX, endY, Route.WALKED);
        }
        return walker.diagonals() ? draft.smoother.smooth(mesh, radius, trail) : trail.toRoute(trail.cost(mesh));
    }

    int nodeAt(Trail nodes, int point) {
        return mesh.node(mesh.lane(nodes.x(point)), mesh.lane(nodes.y(point)));
    }

    private void lineUp(Trail trail, int node, float x, float y) {
        Approach approach = mesh.size == 1 ? Approach.STRAIGHT : approach(node, x, y);
        if (approach == Approach.BY_COLUMN) {
            trail.walkTo(mesh.x(node), y);
        } else if (approach == Approach.BY_ROW) {
            trail.walkTo(x, mesh.y(node));
        }
    }

    Route smooth(Draft draft, Route route) {
        if (!walker.diagonals() || route.size() <= 2) {
            return route;
        }
        draft.rough.clear();
        for (int point = 0; point < route.size(); point++) {
            draft.rough.add(route.x(point), route.y(point), route.toll(point));
        }
        return draft.smoother.smooth(mesh, radius, draft.rough);
    }
}
