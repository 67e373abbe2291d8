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
    static final int TICKS_BETWEEN_CHECKS = 16;

    private static final float SECONDS_PER_TRY = 3;
    private static final int TRIES = 3;

    /** In cells: the gain that counts as progress, and the gain since a try that earns all the tries back. */
    private static final float PROGRESS = 0.25f;

    private static final float BREAKTHROUGH = 2;

    /** How far past its own body, in cells, a walker looks for a queue. */
    private static final float QUEUE_RANGE = 2;

    enum Verdict {
        CARRY_ON,
        TRY_AGAIN,
        GIVE_UP
    }

    private final World world;
    private final Space space;
    private final Movers movers;
    private final Component walking;
    private final FloatColumn leastRemaining;
    private final FloatColumn remainingAtTry;
    private final LongColumn progressAt;
    private final IntColumn tries;
    private final Neighbours.Filter isMovingAhead = this::isMovingAhead;

    Patience(Setup setup, Movers movers, Component walking) {
        this.world = setup.world();
        this.space = setup.space();
        this.movers = movers;
        this.walking = walking;
        leastRemaining = walking.floats("leastRemaining", 0);
        remainingAtTry = walking.floats("remainingAtTry", 0);
        progressAt = walking.longs("progressAt");
        tries = walking.ints("tries", 0);
    }

    void renew(int slot) {
        leastRemaining.set(slot, Float.MAX_VALUE);
        progressAt.set(slot, world.tick());
        tries.set(slot, 0);
    }

    /** Given how much of its route a walker has left. */
    Verdict judge(int slot, float remaining) {
        if (remaining < leastRemaining.get(slot) - Math.min(PROGRESS, movers.speed.get(slot) / 2)) {
            leastRemaining.set(slot, remaining);
            progressAt.set(slot, world.tick());
            if (remaining < remainingAtTry.get(slot) - BREAKTHROUGH) {
                tries.set(slot, 0);
            }
            return Verdict.CARRY_ON;
        }
        // The progress of the queue counts as his own. In a deadlock there is none to pass back, so all give up.
        int ahead = space.neighbours(walking).nearest(slot, 2 * space.radius(slot) + QUEUE_RANGE, isMovingAhead);
        if (ahead >= 0) {
            progressAt.set(slot, progressAt.get(ahead));
        }
        if (world.tick() - progressAt.get(slot) < world.ticks(SECONDS_PER_TRY)) {
            return Verdict.CARRY_ON;
        }
        leastRemaining.set(slot, remaining);
        remainingAtTry.set(slot, remaining);
        progressAt.set(slot, world.tick());
        tries.add(slot, 1);
        return tries.get(slot) < TRIES ? Verdict.TRY_AGAIN : Verdict.GIVE_UP;
    }

    private boolean isMovingAhead(int slot, int other) {
        float dx = space.x(other) - space.x(slot);
        float dy = space.y(other) - space.y(slot);
        return progressAt.get(other) > progressAt.get(slot) + TICKS_BETWEEN_CHECKS
                && tries.get(other) == 0
                && dx * movers.wantedX[slot] + dy * movers.wantedY[slot] > 0;
    }
}
