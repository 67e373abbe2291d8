package dev.tickwork.motion;

import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.World;

/** Tells a walker that is stuck from one that is slow, or waiting in a queue that moves. */
final class Patience {
    /** Sooner would also break up knots in the open, which come undone faster by themselves. */
    private static final float SECONDS_TO_CLAIM = 2.5f;

    private static final float SECONDS_PER_TRY = 3;
    private static final int TRIES = 4;

    /** In cells: the gain that counts as progress, and the gain since a try that earns all the tries back. */
    private static final float PROGRESS = 0.25f;

    private static final float BREAKTHROUGH = 2;

    /** How far past its own body, in cells, a walker looks for a queue. */
    private static final float QUEUE_RANGE = 2;

    /** However good its excuses, a walker that has got no nearer than ever before for this long gives up. */
    private static final float LONGEST_WAIT_SECONDS = 120;

    private static final float PINNED = 0.9f;

    enum Verdict {
        CARRY_ON,
        TRY_AGAIN,
        GIVE_UP
    }

    /** A power of two, of about half a second. */
    final int ticksBetweenChecks;

    private final World world;
    private final RightOfWay rightOfWay;
    private final Space space;
    private final Bodies bodies;
    private final Movers movers;
    private final Component walking;
    private final FloatColumn leastRemaining;
    private final FloatColumn remainingAtTry;
    private final LongColumn progressAt;
    private final IntColumn tries;
    private final FloatColumn record;
    private final LongColumn recordAt;
    private final Neighbours.Filter isMovingAhead = this::isMovingAhead;

    Patience(Setup setup, Bodies bodies, Component walking, RightOfWay rightOfWay) {
        this.bodies = bodies;
        this.rightOfWay = rightOfWay;
        this.ticksBetweenChecks = Integer.highestOneBit(setup.world().ticks(0.7f));
        this.world = setup.world();
        this.space = setup.space();
        this.movers = bodies.movers;
        this.walking = walking;
        leastRemaining = walking.floats("leastRemaining", 0);
        remainingAtTry = walking.floats("remainingAtTry", 0);
        progressAt = walking.longs("progressAt");
        tries = walking.ints("tries", 0);
        record = walking.floats("record", 0);
        recordAt = walking.longs("recordAt");
    }

    void begin(int slot) {
        rightOfWay.waive(slot);
        record.set(slot, Float.MAX_VALUE);
        recordAt.set(slot, world.tick());
        renew(slot);
    }

    /** The goal has moved by this much, which is no doing of the walker's, for better or worse. */
    void allowFor(int slot, float shift) {
        leastRemaining.set(slot, Math.min(Float.MAX_VALUE, leastRemaining.get(slot) + shift));
        record.set(slot, Math.min(Float.MAX_VALUE, record.get(slot) + shift));
    }

    private void renew(int slot) {
        leastRemaining.set(slot, Float.MAX_VALUE);
        progressAt.set(slot, world.tick());
        tries.set(slot, 0);
    }

    /** Given how much of its route a walker has left. */
    Verdict judge(int slot, float remaining) {
        float least = Math.min(PROGRESS, movers.speed.get(slot) / 2);
        if (remaining < record.get(slot) - least) {
            record.set(slot, remaining);
            recordAt.set(slot, world.tick());
        } else if (world.tick() - recordAt.get(slot) > world.ticks(LONGEST_WAIT_SECONDS)) {
            return Verdict.GIVE_UP;
        }
        // One that is pinned in a corner is not giving way, and its wait must run out like any other.
        if (rightOfWay.isBackingOff(slot) && movers.heldUp.get(slot) < PINNED) {
            renew(slot);
            return Verdict.CARRY_ON;
        }
        if (remaining < leastRemaining.get(slot) - least) {
            leastRemaining.set(slot, remaining);
            progressAt.set(slot, world.tick());
            if (remaining < remainingAtTry.get(slot) - BREAKTHROUGH) {
                tries.set(slot, 0);
            }
            return Verdict.CARRY_ON;
        }
        // The progress of the queue counts as its own. In a deadlock there is none to pass back, so all give up.
        int ahead = bodies.nearest(slot, 2 * space.radius(slot) + QUEUE_RANGE, walking, isMovingAhead);
        if (ahead >= 0) {
            progressAt.set(slot, progressAt.get(ahead));
        }
        long stalled = world.tick() - progressAt.get(slot);
        if (stalled >= world.ticks(SECONDS_TO_CLAIM)) {
            rightOfWay.claim(slot);
        }
        if (stalled < world.ticks(SECONDS_PER_TRY)) {
            return Verdict.CARRY_ON;
        }
        leastRemaining.set(slot, remaining);
        remainingAtTry.set(slot, remaining);
        progressAt.set(slot, world.tick());
        tries.add(slot, 1);
        if (tries.get(slot) > 1) {
            rightOfWay.waive(slot);
        }
        return tries.get(slot) < TRIES ? Verdict.TRY_AGAIN : Verdict.GIVE_UP;
    }

    private boolean isMovingAhead(int slot, int other) {
        float dx = space.x(other) - space.x(slot);
        float dy = space.y(other) - space.y(slot);
        return progressAt.get(other) > progressAt.get(slot) + ticksBetweenChecks
                && tries.get(other) == 0
                && !(rightOfWay.holds(slot) && rightOfWay.isBackingOff(other))
                && dx * movers.wantedX[slot] + dy * movers.wantedY[slot] > 0
                && space.canSee(slot, other);
    }
}
