package dev.tickwork.nav;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Rays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cheapest paths over one grid, for one {@link Walker}. A step costs its length times the mean of the costs of its two
 * cells, and a diagonal one needs both cells beside it open. Coordinates are points, in cells.
 *
 * <p>A pathfinder keeps up with its grid's edits. Each answer depends on the question and on the present cells and
 * links alone, never on earlier edits or questions. Any number of threads may share one, as long as none edits the grid
 * meanwhile.
 */
public final class Pathfinder {
    private final Atlas atlas;
    private final Walker walker;

    /** For {@link Walker#DEFAULT}. Takes no time: the first query builds the tables, in one pass over the cells. */
    public Pathfinder(Grid grid) {
        this(new Atlas(grid));
    }

    private Pathfinder(Atlas atlas) {
        this(atlas, Walker.DEFAULT);
        atlas.grid.watch(atlas);
    }

    Pathfinder(Atlas atlas, Walker walker) {
        this.atlas = atlas;
        this.walker = walker;
    }

    /** The pathfinder of another walker on this grid. Those of one size in whole cells share tables, keys allowing. */
    public Pathfinder forWalker(Walker other) {
        return other.equals(walker) ? this : atlas.pathfinder(other);
    }

    /** As a new pathfinder for a copy of this grid, edited or not, but with no search memory of its own to pay for. */
    Pathfinder forCopy(Grid copy) {
        return new Pathfinder(atlas.forCopy(copy));
    }

    public Walker walker() {
        return walker;
    }

    /** Whether {@link #find} and {@link #walk} would give a route. Takes no search, and allocates nothing. */
    public boolean isReachable(float fromX, float fromY, float toX, float toY) {
        Footing footing = atlas.footing(walker);
        return footing.goal(footing.start(fromX, fromY), toX, toY) != Mesh.NONE;
    }

    /**
     * The cheapest path over the grid: the centres of the start's cell, of each where it turns, and of the goal's. For a
     * walker wider than a cell, these are the centres of squares of cells. Null, with no search, if there is none.
     */
    public @Nullable Route find(float fromX, float fromY, float toX, float toY) {
        Footing footing = atlas.footing(walker);
        Draft draft = search(footing, fromX, fromY, toX, toY);
        return draft == null ? null : atlas.finish(draft, draft.nodes.toRoute(draft.nodes.cost(footing.mesh)));
    }

    /**
     * The route with its corners cut, at any angle, wherever the walker's disc can pass and that costs no more. Its
     * ends and links stay. A walker without diagonals gets the route back as it is.
     */
    public Route smooth(Route route) {
        Draft draft = atlas.drafts.borrow();
        return atlas.finish(draft, atlas.footing(walker).smooth(draft, route));
    }

    /**
     * A smoothed route to follow, of at least two points. It starts exactly at the first point. It ends exactly at the
     * goal if the disc fits there, and otherwise beside it. If the disc fits at the start, it can slide along every
     * leg. Null, with no search, if there is no way.
     */
    public @Nullable Route walk(float fromX, float fromY, float toX, float toY) {
        Footing footing = atlas.footing(walker);
        Draft draft = search(footing, fromX, fromY, toX, toY);
        return draft == null ? null : atlas.finish(draft, footing.walk(draft, fromX, fromY, toX, toY));
    }

    private @Nullable Draft search(Footing footing, float fromX, float fromY, float toX, float toY) {
        int start = footing.start(fromX, fromY);
        int goal = footing.goal(start, toX, toY);
        return goal == Mesh.NONE ? null : atlas.search(footing.mesh, walker.diagonals(), start, goal);
    }

    /** The {@link #walk} to the {@link #nearestReachable} point. Null only if the walker cannot start. */
    public @Nullable Route walkToward(float fromX, float fromY, float toX, float toY) {
        Point end = nearestReachable(fromX, fromY, toX, toY);
        return end == null ? null : walk(fromX, fromY, end.x(), end.y());
    }

    /** The {@link #walk} to whichever goal is cheapest to reach, in one search. Null if none can be reached. */
    public @Nullable Route walkToNearest(float fromX, float fromY, List<Point> goals) {
        Footing footing = atlas.footing(walker);
        int start = footing.start(fromX, fromY);
        Map<Integer, Point> byNode = new LinkedHashMap<>();
        for (Point goal : goals) {
            byNode.putIfAbsent(footing.goal(start, goal.x(), goal.y()), goal);
        }
        byNode.remove(Mesh.NONE);
        if (byNode.isEmpty()) {
            return null;
        }
        Draft draft = atlas.searchNearest(footing.mesh, walker.diagonals(), start, Ints.toArray(byNode.keySet()));
        Point goal = requireNonNull(byNode.get(footing.nodeAt(draft.nodes, draft.nodes.size() - 1)));
        return atlas.finish(draft, footing.walk(draft, fromX, fromY, goal.x(), goal.y()));
    }

    /**
     * Where a walk to the goal ends; if there is no such walk, the nearest point to the goal that can be walked to. The
     * goal may be in a wall or off the map. Null only if the walker cannot start.
     */
    public @Nullable Point nearestReachable(float fromX, float fromY, float toX, float toY) {
        Footing footing = atlas.footing(walker);
        int start = footing.start(fromX, fromY);
        if (start == Mesh.NONE) {
            return null;
        }
        int goal = footing.goal(start, toX, toY);
        return goal != Mesh.NONE ? footing.end(goal, toX, toY) : new NearestPoint(footing, start, toX, toY).find();
    }

    /** The point itself if the walker's disc fits there, or else the nearest where it does; null if there is none. */
    public @Nullable Point nearestFit(float x, float y) {
        Footing footing = atlas.footing(walker);
        return footing.fits(x, y) ? new Point(x, y) : new NearestPoint(footing, Mesh.NONE, x, y).find();
    }

    /**
     * The centre of a cell that can be reached from a point and lies within a straight distance of it, each as likely
     * as any other. If there is none, the point itself, provided that the walker can stand there; otherwise null.
     *
     * @param radius in cells; 0 or more, and may be infinite
     * @param randomBits decide the draw: the same bits give the same point
     */
    public @Nullable Point randomReachable(float x, float y, float radius, long randomBits) {
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("radius must be 0 or more, got " + radius);
        }
        Footing footing = atlas.footing(walker);
        int start = footing.start(x, y);
        if (start == Mesh.NONE) {
            return null;
        }
        Point drawn = new RandomPoint(footing.mesh, start, x, y, radius, randomBits).draw();
        return drawn == null && footing.fits(x, y) ? new Point(x, y) : drawn;
    }

    /** The way to a goal from everywhere, for when many share it. */
    public FlowField flowTo(float x, float y) {
        return new FlowField(atlas, walker, x, y);
    }

    /** Whether no cell that blocks sight lies between two points. */
    public boolean canSee(float fromX, float fromY, float toX, float toY) {
        return Rays.canSee(atlas.grid, fromX, fromY, toX, toY);
    }

    /** How far along a line, from 0 to 1, the first cell that blocks sight begins; infinity if none does. */
    public float castSight(float fromX, float fromY, float toX, float toY) {
        return Rays.cast(atlas.grid::isClear, fromX, fromY, toX, toY);
    }

    /** As {@link #castSight}, for the first cell that the walker may not enter. The line has no width. */
    public float castMovement(float fromX, float fromY, float toX, float toY) {
        return Rays.cast(atlas.footing(walker).mesh.isFree, fromX, fromY, toX, toY);
    }

    /** Whether the walker's disc can move straight from one point to another. */
    public boolean canSlide(float fromX, float fromY, float toX, float toY) {
        Footing footing = atlas.footing(walker);
        return footing.fits(fromX, fromY) && footing.fits(toX, toY) && footing.canSlide(fromX, fromY, toX, toY);
    }

    /**
     * A number that the cell shares with all that are joined to it without links; 0 for a wall or a cell off the map.
     * Regions are numbered from 1, in the reading order of their first cells. The first call after an edit numbers
     * the whole map again, which {@link #isReachable} does not.
     */
    public int region(int x, int y) {
        Footing footing = atlas.footing(walker);
        return footing.mesh.numberedRegions().at(footing.start(x + 0.5f, y + 0.5f));
    }

    /** The region with the most cells, and the first among equals; 0 if no cell is open. */
    public int largestRegion() {
        return atlas.footing(walker).mesh.numberedRegions().largest();
    }
}
