package dev.tickwork.motion;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Status;
import dev.tickwork.nav.Access;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Route;
import dev.tickwork.nav.Routing;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** Leads agents along their routes, and decides when they have arrived. */
final class Walks {
    /** How near, in cells, counts as on a point. */
    private static final float ON_POINT = 0.01f;

    /** How far, in cells, a jostled agent looks past a corner, and checks that it is still on its way. */
    private static final float LOOK_AHEAD = 6;

    /** The most, in cells, that a jostled agent cuts off a corner. */
    private static final float SHORT_CUT = 3;

    /** How held up an agent must be to settle for a place behind others. */
    private static final float BLOCKED = 0.4f;

    final Component walking;
    private final World world;
    private final Space space;
    private final Navigation navigation;
    private final @Nullable Access access;
    private final Movers movers;
    private final Patience patience;
    private final Component stuck;
    private final Component arrived;
    private final FloatColumn arrivedX;
    private final FloatColumn arrivedY;
    private final Neighbours.Filter standsAtSameGoal = this::standsAtSameGoal;

    Walks(Setup setup, Movers movers, RightOfWay rightOfWay) {
        this.world = setup.world();
        this.space = setup.space();
        this.navigation = setup.require(Navigation.class);
        this.access = navigation.access();
        this.movers = movers;
        walking = setup.component("walking");
        patience = new Patience(setup, movers, walking, rightOfWay);
        stuck = setup.component("stuck");
        arrived = setup.component("arrived");
        arrivedX = arrived.floats("goalX", 0);
        arrivedY = arrived.floats("goalY", 0);
    }

    void start(int slot, float x, float y, Routing routing) {
        stuck.remove(slot);
        arrived.remove(slot);
        walking.add(slot);
        patience.begin(slot);
        navigation.request(slot, x, y, routing);
    }

    /** Follows a goal that has moved, without forgetting how long the walker has been stuck. */
    void redirect(int slot, float x, float y, Routing routing) {
        Route route = navigation.route(slot);
        if (route != null) {
            int last = route.size() - 1;
            patience.allowFor(slot, space.distance(slot, x, y) - space.distance(slot, route.x(last), route.y(last)));
        }
        navigation.request(slot, x, y, routing);
    }

    void cancel(int slot) {
        walking.remove(slot);
        stuck.remove(slot);
        arrived.remove(slot);
        navigation.cancel(slot);
    }

    Status progress(int slot) {
        return walking.has(slot) ? Status.RUNNING : arrived.has(slot) ? Status.SUCCESS : Status.FAILURE;
    }

    MoveEnded.Outcome outcome(int slot) {
        return arrived.has(slot)
                ? MoveEnded.Outcome.ARRIVED
                : stuck.has(slot) ? MoveEnded.Outcome.STUCK : MoveEnded.Outcome.NO_WAY;
    }

    /** Makes each walker want to head for the next point of its route, and not to overshoot it. */
    void follow(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Route route = navigation.route(slot);
            float speed = movers.speed.get(slot);
            if (route == null || speed <= 0) {
                continue;
            }
            int point = advance(slot, route);
            float dx = route.x(point) - space.x(slot);
            float dy = route.y(point) - space.y(slot);
            float scale = Math.min(speed / Space.length(dx, dy), world.tickRate());
            movers.wantedX[slot] = dx * scale;
            movers.wantedY[slot] = dy * scale;
        }
    }

    /** Passes the points that the agent is done with, takes any link, and returns the point to head for. */
    private int advance(int slot, Route route) {
        for (int point = navigation.nextPoint(slot); ; point++) {
            if (route.isLink(point)) {
                space.teleport(slot, route.x(point), route.y(point));
                world.events().emit(new TookLink(world.store().handle(slot), route.x(point), route.y(point)));
            }
            if (point == route.size() - 1 || !isDoneWith(slot, route, point)) {
                return point;
            }
            navigation.passPoint(slot);
        }
    }

    private boolean isDoneWith(int slot, Route route, int point) {
        float distance = space.distance(slot, route.x(point), route.y(point));
        if (distance <= tolerance(slot)) {
            return true;
        }
        if (distance > SHORT_CUT || !isJostled(slot, route, point)) {
            return false;
        }
        // A crowd cannot all tread on one point, so it is enough to be able to head for the next.
        return route.isLink(point + 1)
                ? distance <= 2 * space.radius(slot)
                : isDue(slot, Math.max(1, patience.ticksBetweenChecks / 4))
                        && canHeadFor(slot, route, point + 1, space.radius(slot) / 2);
    }

    /** Settles each walk that is over, and has the agents that are lost or stuck try again. */
    void review(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Route route = navigation.route(slot);
            if (navigation.isWaiting(slot)) {
                continue;
            }
            if (route == null || movers.speed.get(slot) <= 0) {
                cancel(slot);
            } else if (hasArrived(slot, route)) {
                arrive(slot, route);
            } else if (isDue(slot, patience.ticksBetweenChecks)) {
                check(slot, route);
            }
        }
    }

    private boolean hasArrived(int slot, Route route) {
        int last = route.size() - 1;
        float distance = navigation.nextPoint(slot) < last
                ? Float.POSITIVE_INFINITY
                : space.distance(slot, route.x(last), route.y(last));
        if (distance <= tolerance(slot)) {
            return true;
        }
        if (distance <= space.radius(slot)) {
            return isJostled(slot, route, last);
        }
        // Where many share a goal, whoever is held up by one that has arrived is as near as he can get.
        return movers.heldUp.get(slot) > BLOCKED
                && arrived.size() > 0
                && space.neighbours(arrived)
                                .nearest(slot, space.radius(slot) + space.largestRadius() + 1, standsAtSameGoal)
                        >= 0;
    }

    private boolean standsAtSameGoal(int slot, int other) {
        Route route = requireNonNull(navigation.route(slot));
        float x = route.x(route.size() - 1);
        float y = route.y(route.size() - 1);
        float both = space.radius(slot) + space.radius(other);
        return Space.length(arrivedX.get(other) - x, arrivedY.get(other) - y) < both
                && space.distance(slot, other) <= 1.5f * both
                && (space.x(other) - space.x(slot)) * movers.wantedX[slot]
                                + (space.y(other) - space.y(slot)) * movers.wantedY[slot]
                        > 0
                && space.canSee(slot, other);
    }

    private void arrive(int slot, Route route) {
        float x = route.x(route.size() - 1);
        float y = route.y(route.size() - 1);
        if (space.distance(slot, x, y) <= ON_POINT && !movers.external.has(slot)) {
            space.move(slot, x, y);
        }
        cancel(slot);
        arrived.add(slot);
        arrivedX.set(slot, x);
        arrivedY.set(slot, y);
    }

    private void check(int slot, Route route) {
        int next = navigation.nextPoint(slot);
        switch (patience.judge(slot, remaining(slot, route, next))) {
            case GIVE_UP -> {
                cancel(slot);
                stuck.add(slot);
            }
            case TRY_AGAIN -> navigation.requestAgain(slot);
            case CARRY_ON -> {
                if (isJostled(slot, route, next) && !canHeadFor(slot, route, next, 0)) {
                    navigation.requestAgain(slot);
                }
            }
        }
    }

    private float remaining(int slot, Route route, int next) {
        float remaining = space.distance(slot, route.x(next), route.y(next));
        for (int point = next + 1; point < route.size(); point++) {
            remaining += route.isLink(point)
                    ? 0
                    : Space.length(route.x(point) - route.x(point - 1), route.y(point) - route.y(point - 1));
        }
        return remaining;
    }

    /** A body that the game moves cannot be expected to hit a point exactly. */
    private float tolerance(int slot) {
        return movers.external.has(slot) ? Math.max(space.radius(slot) / 2, ON_POINT) : ON_POINT;
    }

    /** Whether something kept the agent from going straight at a point, at full speed, in the last tick. */
    private boolean isJostled(int slot, Route route, int point) {
        float dx = route.x(point) - space.x(slot);
        float dy = route.y(point) - space.y(slot);
        float toward = dx * movers.velocityX.get(slot) + dy * movers.velocityY.get(slot);
        return toward < 0.99f * movers.speed.get(slot) * Space.length(dx, dy);
    }

    private boolean canHeadFor(int slot, Route route, int point, float radius) {
        float x = space.x(slot);
        float y = space.y(slot);
        float part = Math.min(1, LOOK_AHEAD / space.distance(slot, route.x(point), route.y(point)));
        return access == null
                || Discs.canSlide(
                        access.cellsOpenTo(slot),
                        x,
                        y,
                        x + (route.x(point) - x) * part,
                        y + (route.y(point) - y) * part,
                        radius);
    }

    /** Spreads the costlier checks over ticks. The interval is a power of two. */
    private boolean isDue(int slot, int interval) {
        return ((world.tick() + slot) & (interval - 1)) == 0;
    }
}
