package dev.tickwork.motion;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.nav.Access;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Routing;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import org.jspecify.annotations.Nullable;

/**
 * Leaf: walks a route to its aim, and asks for a new one when the aim has moved. As {@code GoTo} it succeeds on
 * getting there; as {@code Chase} it stays with the aim for as long as there is one.
 */
final class GoTo implements Action {
    /** How far the aim may stray before a new route is asked for: in cells, and as a part of the distance to it. */
    private static final float SLACK = 0.5f;

    private static final float SLACK_PER_CELL = 0.1f;

    private final Space space;
    private final @Nullable Access access;
    private final Motion motion;
    private final Aim aim;
    private final boolean stays;
    private final float stopAt;
    private final Routing routing;
    private final FloatColumn goalX;
    private final FloatColumn goalY;

    /** 1 while a walk that this leaf began is under way or has just ended. */
    private final IntColumn walks;

    GoTo(Setup setup, LeafUse use, Aim aim, boolean stays) {
        this.motion = setup.require(Motion.class);
        this.aim = aim;
        this.stays = stays;
        this.space = setup.space();
        this.access = setup.require(Navigation.class).access();
        stopAt = use.get("stop").or(0).notNegative();
        routing = use.get("routing").or("path").oneOf(Routing.values());
        goalX = use.floatField();
        goalY = use.floatField();
        walks = use.intField();
    }

    @Override
    public boolean isDone(int slot) {
        return !stays && aim.find(slot) && isThere(slot);
    }

    @Override
    public boolean canStart(int slot) {
        return aim.find(slot) && (isThere(slot) || motion.canSetOff(slot, aim.x, aim.y, routingFor(slot)));
    }

    @Override
    public void start(int slot) {
        halt(slot);
    }

    @Override
    public Status tick(int slot) {
        if (!aim.find(slot)) {
            return end(slot, Status.FAILURE);
        }
        if (isThere(slot)) {
            return end(slot, stays ? Status.RUNNING : Status.SUCCESS);
        }
        float strayed = Space.length(aim.x - goalX.get(slot), aim.y - goalY.get(slot));
        Status walk = motion.progress(slot);
        if (walks.get(slot) == 0
                || strayed > (walk == Status.SUCCESS ? Aim.NEAR : SLACK + SLACK_PER_CELL * aim.distance(slot))) {
            walks.set(slot, 1);
            goalX.set(slot, aim.x);
            goalY.set(slot, aim.y);
            motion.redirect(slot, aim.x, aim.y, routingFor(slot));
            motion.closeIn(slot, aim.entity);
            walk = motion.progress(slot);
        }
        if (walk == Status.FAILURE) {
            return end(slot, walk);
        }
        return stays ? Status.RUNNING : walk;
    }

    @Override
    public void halt(int slot) {
        walks.set(slot, 0);
        motion.stop(slot);
    }

    private Status end(int slot, Status status) {
        halt(slot);
        return status;
    }

    private boolean isThere(int slot) {
        return aim.isReached(slot, stopAt);
    }

    /** An aim on a wall, such as a lever, will do if the agent can get within its stopping distance. */
    private Routing routingFor(int slot) {
        Grid grid = space.grid();
        if (access == null
                || grid == null
                || !grid.get(Space.cell(aim.x), Space.cell(aim.y)).blocksMovement()) {
            return routing;
        }
        Point beside = access.pathfinder(slot).nearestReachable(space.x(slot), space.y(slot), aim.x, aim.y);
        boolean willDo = beside != null
                && Space.length(beside.x() - aim.x, beside.y() - aim.y) <= Math.max(stopAt, aim.touching(slot));
        return willDo ? Routing.PARTIAL : routing;
    }
}
