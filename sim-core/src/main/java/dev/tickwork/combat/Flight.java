package dev.tickwork.combat;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Component;

/** Finds the first thing in the way of a body that flies straight for one tick, however far, or of an instant shot. */
final class Flight {
    /** In cells. A longer way is searched in stretches that double, since the bodies around it go by its square. */
    private static final float FIRST_STRETCH = 8;

    private final Space space;
    private final Component targets;
    private final boolean isInstant;
    private final Neighbours.Filter isTarget;
    private final Cover cover;
    private int[] nearby = {};
    private float longestStride;

    /** Of the last {@link #cast}: the body that was met, or -1. */
    int victim;

    /** Of the last {@link #cast}: the part of the tick that passed before the flight ended. */
    float flown;

    private Flight(Space space, Component targets, Neighbours.Filter isTarget, boolean isInstant) {
        this.isInstant = isInstant;
        this.space = space;
        this.cover = new Cover(space);
        this.targets = targets;
        this.isTarget = isTarget;
    }

    /** For a disc that takes the tick to fly, while its targets move too. */
    static Flight ofDiscs(Space space, Component targets, Neighbours.Filter isTarget) {
        return new Flight(space, targets, isTarget, false);
    }

    /** For a line with no width that takes no time, and so meets its targets where they now stand. */
    static Flight ofRays(Space space, Component targets, Neighbours.Filter isTarget) {
        return new Flight(space, targets, isTarget, true);
    }

    /** For discs, call once a tick, after all bodies have moved and before any cast. */
    void prepare() {
        longestStride = 0;
        for (int slot = targets.first(); slot >= 0; slot = targets.after(slot)) {
            longestStride = Math.max(longestStride, space.distance(slot, space.x(slot, 0), space.y(slot, 0)));
        }
    }

    /**
     * Whether a body meets a wall or a target, the lowest slot among those met at once.
     *
     * @param dx how far a whole tick takes it
     * @param part of the tick for which it flies, up to 1
     */
    boolean cast(int slot, float dx, float dy, float part) {
        float x = space.x(slot);
        float y = space.y(slot);
        float toWall = cover.toWall(x, y, x + dx * part, y + dy * part);
        float untilWall = part * Math.min(1, toWall);
        for (float until = FIRST_STRETCH / Space.length(dx, dy); 2 * until < untilWall; until *= 2) {
            // One that is met at once may lie on the rim of the whole search, so that has the last word.
            if (meet(slot, dx, dy, until, untilWall) && flown > 0) {
                return true;
            }
        }
        return meet(slot, dx, dy, untilWall, untilWall) || toWall <= 1;
    }

    /** Whether a body is met within a part of the tick. A stretch is searched a cell wider, to lose none to rounding. */
    private boolean meet(int slot, float dx, float dy, float until, float untilWall) {
        flown = until;
        victim = -1;
        float reach = Space.length(dx, dy) * until / 2 + space.radius(slot) + space.largestRadius() + longestStride;
        if (nearby.length < targets.size()) {
            nearby = new int[2 * targets.size()];
        }
        float x = space.x(slot) + dx * until / 2;
        float y = space.y(slot) + dy * until / 2;
        int count = space.neighbours(targets).find(x, y, until < untilWall ? reach + 1 : reach, nearby);
        for (int i = 0; i < count; i++) {
            int other = nearby[i];
            if (other != slot && space.bodies().has(other) && isTarget.test(slot, other)) {
                float when = firstTouch(slot, dx, dy, other, untilWall);
                if (victim < 0 ? when <= flown : when < flown) {
                    victim = other;
                    flown = when;
                }
            }
        }
        return victim >= 0;
    }

    /** When two discs touch, or infinity. Seen from the other's path through this tick, so that neither can jump. */
    private float firstTouch(int slot, float dx, float dy, int other, float until) {
        float startX = isInstant ? space.x(other) : space.x(other, 0);
        float startY = isInstant ? space.y(other) : space.y(other, 0);
        double x = (double) space.x(slot) - startX;
        double y = (double) space.y(slot) - startY;
        double stepX = (double) dx - space.x(other) + startX;
        double stepY = (double) dy - space.y(other) + startY;
        double step = stepX * stepX + stepY * stepY;
        double nearestAt = step == 0 ? 0 : Math.max(0, -(x * stepX + y * stepY) / step);
        double missX = x + stepX * nearestAt;
        double missY = y + stepY * nearestAt;
        double touching = (isInstant ? 0 : space.radius(slot)) + space.radius(other);
        double depth = touching * touching - missX * missX - missY * missY;
        if (depth < 0 || (!isInstant && isBehindWall(slot, dx, dy, other, (float) Math.min(nearestAt, until)))) {
            return Float.POSITIVE_INFINITY;
        }
        return step == 0 ? 0 : (float) Math.max(0, nearestAt - Math.sqrt(depth / step));
    }

    /** A wide projectile reaches into walls, since only its centre is stopped by them, but must not reach through. */
    private boolean isBehindWall(int slot, float dx, float dy, int other, float when) {
        // Just short of that moment, at which the centre may be on the very face of a wall.
        float back = Discs.TOLERANCE / Math.max(Discs.TOLERANCE, Space.length(dx, dy));
        float before = Math.max(0, when - back);
        float x = space.x(slot) + dx * before;
        float y = space.y(slot) + dy * before;
        return cover.shields(x, y, space.x(other, before), space.y(other, before), space.radius(other));
    }
}
