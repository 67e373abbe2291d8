package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;

/**
 * Unblocks places too narrow to pass in. A walker that has stalled makes a claim, and the oldest claim wins. It spreads
 * by touch: those going the same way share it, and those in the way back off, passing it on to whoever is behind them.
 * This is priority inheritance (Okumura et al., 2019), for discs.
 */
final class RightOfWay {
    /** How long a claim lasts after it was last needed, and how long an agent backs off after it was last pushed. */
    private static final float CLAIM_SECONDS = 2f;

    private static final float YIELD_SECONDS = 0.5f;

    /** The gap, in cells, across which a claim spreads. */
    private static final float TOUCH = 0.4f;

    /** The cosine of the widest angle off its way at which an agent counts another as in front. */
    private static final float IN_FRONT = 0.3f;

    private final World world;
    private final Space space;
    private final Movers movers;
    private final Component involved;

    /** The tick at which it was made, above the slot that made it: lower is older. */
    private final LongColumn claim;

    private final LongColumn until;

    /** The way in which an agent backs off; zero for one that has the right of way. */
    private final FloatColumn backX;

    private final FloatColumn backY;

    RightOfWay(Setup setup, Movers movers) {
        this.world = setup.world();
        this.space = setup.space();
        this.movers = movers;
        involved = setup.component("rightOfWay");
        claim = involved.longs("claim");
        until = involved.longs("until");
        backX = involved.floats("backX", 0);
        backY = involved.floats("backY", 0);
    }

    void claim(int slot) {
        if (!involved.has(slot)) {
            involve(slot, world.tick() * Store.MAX_ENTITIES + slot, world.tick() + world.ticks(CLAIM_SECONDS), 0, 0);
        }
    }

    /** A claim is for one walk, and for as long as it gains ground. */
    void waive(int slot) {
        if (holds(slot)) {
            involved.remove(slot);
        }
    }

    boolean holds(int slot) {
        return involved.has(slot) && !isBackingOff(slot);
    }

    boolean isBackingOff(int slot) {
        return backX.get(slot) != 0 || backY.get(slot) != 0;
    }

    /** Spreads the claims, then replaces the wishes of those who must back off. */
    void apply(Bodies bodies) {
        for (int slot = involved.first(); slot >= 0; slot = involved.after(slot)) {
            if (until.get(slot) < world.tick() || movers.intangible.has(slot)) {
                involved.remove(slot);
            } else {
                spread(slot, bodies);
            }
        }
        for (int slot = involved.first(); slot >= 0; slot = involved.after(slot)) {
            if (isBackingOff(slot)) {
                movers.wantedX[slot] = backX.get(slot) * movers.speed.get(slot);
                movers.wantedY[slot] = backY.get(slot) * movers.speed.get(slot);
            }
        }
    }

    private void spread(int slot, Bodies bodies) {
        boolean backsOff = isBackingOff(slot);
        float wayX = backsOff ? backX.get(slot) : movers.wantedX[slot];
        float wayY = backsOff ? backY.get(slot) : movers.wantedY[slot];
        float pace = Space.length(wayX, wayY);
        int found = pace == 0
                ? 0
                : bodies.index.find(
                        space.x(slot), space.y(slot), space.radius(slot) + bodies.largestRadius + TOUCH, bodies.found);
        for (int i = 0; i < found; i++) {
            int other = bodies.index.id(bodies.found[i]);
            float distance = space.distance(slot, other);
            if (distance > 0
                    && distance < space.radius(slot) + space.radius(other) + TOUCH
                    && bodies.role[bodies.found[i]] == Bodies.YIELDING
                    && (!involved.has(other)
                            || claim.get(other) > claim.get(slot)
                            || (claim.get(other) == claim.get(slot) && isBackingOff(other)))) {
                meet(slot, other, wayX / pace, wayY / pace, distance);
            }
        }
    }

    private void meet(int slot, int other, float wayX, float wayY, float distance) {
        float towardX = (space.x(other) - space.x(slot)) / distance;
        float towardY = (space.y(other) - space.y(slot)) / distance;
        boolean backsOff = isBackingOff(slot);
        float agreement = movers.wantedX[other] * wayX + movers.wantedY[other] * wayY;
        if (agreement > 0 && !backsOff && !isBackingOff(other)) {
            involve(other, claim.get(slot), until.get(slot), 0, 0);
        } else if (agreement <= 0 && towardX * wayX + towardY * wayY > IN_FRONT) {
            // Only a holder renews a claim, so those who back off cannot keep each other at it.
            long end = backsOff ? until.get(slot) : world.tick() + world.ticks(YIELD_SECONDS);
            float length = Space.length(towardX + wayX, towardY + wayY);
            involve(
                    other,
                    claim.get(slot),
                    Math.max(end, isBackingOff(other) ? until.get(other) : 0),
                    (towardX + wayX) / length,
                    (towardY + wayY) / length);
            if (!backsOff) {
                until.set(slot, world.tick() + world.ticks(CLAIM_SECONDS));
            }
        }
    }

    private void involve(int slot, long byClaim, long end, float x, float y) {
        involved.add(slot);
        claim.set(slot, byClaim);
        until.set(slot, end);
        backX.set(slot, x);
        backY.set(slot, y);
    }
}
