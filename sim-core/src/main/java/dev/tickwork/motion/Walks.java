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
    private final Bodies bodies;
    private final Movers movers;
    private final Legs legs;
    private final Patience patience;
    private final Component stuck;
    private final Component arrived;
    private final FloatColumn arrivedX;
    private final FloatColumn arrivedY;
    private final Neighbours.Filter standsAtSameGoal = this::standsAtSameGoal;

    Walks(Setup setup, Bodies bodies, RightOfWay rightOfWay) {
        this.world = setup.world();
        this.space = setup.space();
        this.navigation = setup.require(Navigation.class);
        this.access = navigation.access();
        this.bodies = bodies;
        this.movers = bodies.movers;
        this.legs = new Legs(world.store(), navigation);
        walking = setup.component("walking");
        patience = new Patience(setup, bodies, walking, rightOfWay);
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
        int tickRate = world.tickRate();
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            float speed = movers.speed.get(slot);
            if (speed > 0 && legs.exists(slot)) {
                advance(slot);
                float dx = legs.x(slot) - space.x(slot);
                float dy = legs.y(slot) - space.y(slot);
                float pace = speed / Space.length(dx, dy);
                float scale = pace < tickRate ? pace : tickRate;
                movers.wantedX[slot] = dx * scale;
                movers.wantedY[slot] = dy * scale;
            }
        }
    }

    /** Passes the points that the agent is done with, and takes any link. */
    private void advance(int slot) {
        do {
            if (legs.isLink(slot)) {
                space.teleport(slot, legs.x(slot), legs.y(slot));
                world.events().emit(new TookLink(world.store().handle(slot), legs.x(slot), legs.y(slot)));
            }
            if (legs.isLast(slot) || !isDoneWithLeg(slot)) {
                return;
            }
            navigation.passPoint(slot);
        } while (legs.exists(slot));
    }

    private boolean isDoneWithLeg(int slot) {
        float distance = space.distance(slot, legs.x(slot), legs.y(slot));
        return distance <= tolerance(slot)
                || (distance <= SHORT_CUT && isJostled(slot) && canCutCorner(slot, distance));
    }

    /** A crowd cannot all tread on one point, so it is enough to be able to head for the next. */
    private boolean canCutCorner(int slot, float distance) {
        Route route = route(slot);
        int beyond = navigation.nextPoint(slot) + 1;
        return route.isLink(beyond)
                ? distance <= 2 * space.radius(slot)
                : isDue(slot, Math.max(1, patience.ticksBetweenChecks / 4))
                        && canHeadFor(slot, route.x(beyond), route.y(beyond), space.radius(slot) / 2);
    }

    /** Settles each walk that is over, and has the agents that are lost or stuck try again. */
    void review(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (navigation.isWaiting(slot)) {
                continue;
            }
            if (!legs.exists(slot) || movers.speed.get(slot) <= 0) {
                cancel(slot);
            } else if (hasArrived(slot)) {
                arrive(slot, route(slot));
            } else if (isDue(slot, patience.ticksBetweenChecks)) {
                check(slot);
            }
        }
    }

    private boolean hasArrived(int slot) {
        if (legs.isLast(slot)) {
            float distance = space.distance(slot, legs.x(slot), legs.y(slot));
            if (distance <= tolerance(slot)) {
                return true;
            }
            if (distance <= space.radius(slot)) {
                return isJostled(slot);
            }
        }
        // Where many share a goal, whoever is held up by one that has arrived is as near as it can get.
        return movers.heldUp.get(slot) > BLOCKED
                && arrived.size() > 0
                && bodies.nearest(slot, space.radius(slot) + space.largestRadius() + 1, arrived, standsAtSameGoal) >= 0;
    }

    private boolean standsAtSameGoal(int slot, int other) {
        Route route = route(slot);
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

    private void check(int slot) {
        switch (patience.judge(slot, remaining(slot))) {
            case GIVE_UP -> {
                cancel(slot);
                stuck.add(slot);
            }
            case TRY_AGAIN -> navigation.requestAgain(slot);
            case CARRY_ON -> {
                if (isJostled(slot) && !canHeadFor(slot, legs.x(slot), legs.y(slot), 0)) {
                    navigation.requestAgain(slot);
                }
            }
        }
    }

    private float remaining(int slot) {
        float remaining = space.distance(slot, legs.x(slot), legs.y(slot));
        if (legs.isLast(slot)) {
            return remaining;
        }
        Route route = route(slot);
        for (int point = navigation.nextPoint(slot) + 1; point < route.size(); point++) {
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

    /** Whether something kept the agent from going straight at its next point, at full speed, in the last tick. */
    private boolean isJostled(int slot) {
        float dx = legs.x(slot) - space.x(slot);
        float dy = legs.y(slot) - space.y(slot);
        float toward = dx * movers.velocityX.get(slot) + dy * movers.velocityY.get(slot);
        return toward < 0.99f * movers.speed.get(slot) * Space.length(dx, dy);
    }

    private boolean canHeadFor(int slot, float toX, float toY, float radius) {
        float x = space.x(slot);
        float y = space.y(slot);
        float part = Math.min(1, LOOK_AHEAD / space.distance(slot, toX, toY));
        return access == null
                || Discs.canSlide(access.cellsOpenTo(slot), x, y, x + (toX - x) * part, y + (toY - y) * part, radius);
    }

    private Route route(int slot) {
        return requireNonNull(navigation.route(slot));
    }

    /** Spreads the costlier checks over ticks. The interval is a power of two. */
    private boolean isDue(int slot, int interval) {
        return ((world.tick() + slot) & (interval - 1)) == 0;
    }
}
