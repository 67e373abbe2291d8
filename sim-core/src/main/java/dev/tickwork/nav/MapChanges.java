package dev.tickwork.nav;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Terrain;
import java.util.BitSet;

/** The cells and links that have just been edited, and whether they touch an agent's way. */
final class MapChanges {
    private final Terrain terrain;
    private final BitSet changed = new BitSet();
    private final Grid.CellTest isUnchanged = this::isUnchanged;
    private int left;
    private int right;
    private int top;
    private int bottom;

    MapChanges(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Takes the edits since the last call; false if there were none. */
    boolean collect() {
        if (!terrain.hasChanges()) {
            return false;
        }
        changed.clear();
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = Integer.MIN_VALUE;
        bottom = Integer.MIN_VALUE;
        terrain.takeChanges((x, y) -> {
            changed.set(y * terrain.grid().width() + x);
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x + 1);
            bottom = Math.max(bottom, y + 1);
        });
        return true;
    }

    /** Whether what is left of a route, for a disc that is now at x and y, crosses an edit or takes a lost link. */
    boolean touch(Route route, int next, float x, float y, float radius) {
        for (int point = next; point < route.size(); point++) {
            float fromX = point == next ? x : route.x(point - 1);
            float fromY = point == next ? y : route.y(point - 1);
            float toX = route.x(point);
            float toY = route.y(point);
            if (route.isLink(point) ? !isLinked(route, point, radius) : crosses(fromX, fromY, toX, toY, radius)) {
                return true;
            }
        }
        int last = route.size() - 1;
        return crosses(route.x(last), route.y(last), route.x(last), route.y(last), radius);
    }

    private boolean crosses(float fromX, float fromY, float toX, float toY, float radius) {
        return Math.max(fromX, toX) + radius >= left
                && Math.min(fromX, toX) - radius <= right
                && Math.max(fromY, toY) + radius >= top
                && Math.min(fromY, toY) - radius <= bottom
                && !Discs.canSlide(isUnchanged, fromX, fromY, toX, toY, radius);
    }

    private boolean isLinked(Route route, int point, float radius) {
        return terrain.grid().links().stream()
                .anyMatch(link -> covers(route, point - 1, radius, link.fromX(), link.fromY())
                        && covers(route, point, radius, link.toX(), link.toY()));
    }

    /** Whether the square of cells that a disc needs at a point of the route holds a cell. */
    private static boolean covers(Route route, int point, float radius, int x, int y) {
        double half = Math.ceil(2 * radius) / 2;
        return Math.abs(x + 0.5 - route.x(point)) < half && Math.abs(y + 0.5 - route.y(point)) < half;
    }

    private boolean isUnchanged(int x, int y) {
        return !terrain.grid().contains(x, y) || !changed.get(y * terrain.grid().width() + x);
    }
}
