package dev.tickwork.net.rollback;

import dev.tickwork.Simulation;

/** Turns the caller's time into ticks, a little slower while this peer is ahead and a little faster while behind. */
final class Pace {
    /** The change of speed for each tick of difference. It is small, as its effect is seen a round trip later. */
    private static final double GAIN = 0.01;

    private static final double MOST_CHANGE = 0.1;

    private final int tickRate;
    private long last;
    private double owed;

    Pace(int tickRate, long now) {
        this.tickRate = tickRate;
        this.last = now;
    }

    /** How many ticks have fallen due since the last call. */
    int due(long now, float ticksAhead) {
        double speed = 1 - Math.max(-MOST_CHANGE, Math.min(MOST_CHANGE, GAIN * ticksAhead));
        double ticks = Math.max(0, now - last) / 1e9 * tickRate * speed;
        last = now;
        owed += Math.min(ticks, Math.max(1, Simulation.MAX_CATCH_UP_SECONDS * tickRate));
        int due = (int) owed;
        owed -= due;
        return due;
    }

    float alpha() {
        return (float) owed;
    }
}
