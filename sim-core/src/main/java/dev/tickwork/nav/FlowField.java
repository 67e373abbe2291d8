package dev.tickwork.nav;

import dev.tickwork.grid.Point;
import org.jspecify.annotations.Nullable;

/**
 * The way to one goal from everywhere: one search, however many ask. Routes cost what the pathfinder's do, but may
 * differ where several cost the same.
 *
 * <p>The table behind a field is made on first use and shared with all fields to the same cell. A field stays valid
 * when the grid is edited: the next question searches again.
 */
public final class FlowField {
    private record Lease(GoalCosts flow, long edition) {}

    private final Atlas atlas;
    private final Walker walker;
    private final float goalX;
    private final float goalY;
    private volatile @Nullable Lease lease;

    FlowField(Atlas atlas, Walker walker, float goalX, float goalY) {
        this.atlas = atlas;
        this.walker = walker;
        this.goalX = goalX;
        this.goalY = goalY;
    }

    /** The cost of {@link Pathfinder#find} from a point to the goal; infinity if there is no way. */
    public float cost(float x, float y) {
        Footing footing = atlas.footing(walker);
        int start = footing.start(x, y);
        GoalCosts flow = flow(footing, start);
        return flow == null ? Float.POSITIVE_INFINITY : flow.costs[start];
    }

    /** The centre of the next cell on the way, or in the goal's cell the end of the walk; null if there is no way. */
    public @Nullable Point next(float x, float y) {
        Footing footing = atlas.footing(walker);
        int start = footing.start(x, y);
        GoalCosts flow = flow(footing, start);
        if (flow == null) {
            return null;
        }
        if (start == flow.goal) {
            return footing.end(start, goalX, goalY);
        }
        int onward = flow.next[start];
        int node = onward < 0 ? flow.mesh.portals().get(~onward).exit() : onward;
        return new Point(flow.mesh.x(node), flow.mesh.y(node));
    }

    /** Whether the step from here to {@link #next} is a jump along a link. */
    public boolean isLink(float x, float y) {
        Footing footing = atlas.footing(walker);
        int start = footing.start(x, y);
        GoalCosts flow = flow(footing, start);
        return flow != null && flow.next[start] < 0;
    }

    /** As {@link Pathfinder#walk} to the goal, with no search. */
    public @Nullable Route walk(float fromX, float fromY) {
        Footing footing = atlas.footing(walker);
        int start = footing.start(fromX, fromY);
        GoalCosts flow = flow(footing, start);
        if (flow == null) {
            return null;
        }
        Draft draft = atlas.drafts.borrow();
        GoalCosts.trace(flow.mesh, flow.next, start, draft.nodes);
        return atlas.finish(draft, footing.walk(draft, fromX, fromY, goalX, goalY));
    }

    /** A goal in a gap too narrow for the walker is approached from either side, so its node depends on the start. */
    private @Nullable GoalCosts flow(Footing footing, int start) {
        int goal = footing.goal(start, goalX, goalY);
        if (goal == Mesh.NONE) {
            return null;
        }
        Lease held = lease;
        if (held == null
                || held.edition != atlas.edition()
                || held.flow.mesh != footing.mesh
                || held.flow.goal != goal) {
            held = new Lease(atlas.flow(footing.mesh, walker.diagonals(), goal), atlas.edition());
            lease = held;
        }
        return held.flow;
    }
}
