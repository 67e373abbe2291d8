package dev.tickwork.net.link;

import dev.tickwork.Simulation;

/** Turns the caller's clock into ticks. After a long stall it makes up only as much as a simulation would. */
public final class Metronome {
    private static final double MOST_HASTE = 0.1;

    private final int tickRate;
    private boolean hasStarted;
    private long last;
    private double elapsed;
    private double owed;

    public Metronome(int tickRate) {
        this.tickRate = tickRate;
    }

    /**
     * The ticks that have fallen due since the last call.
     *
     * @param haste the part by which to run fast, or slow if negative, to keep up with another clock; cut to a tenth
     */
    public int advance(long now, double haste) {
        double pace = 1 + Math.max(-MOST_HASTE, Math.min(MOST_HASTE, haste));
        elapsed = hasStarted ? Math.max(0, now - last) * 1e-9 * tickRate : 0;
        hasStarted = true;
        last = now;
        owed += Math.min(elapsed * pace, Math.max(1, Simulation.MAX_CATCH_UP_SECONDS * tickRate));
        // Steps of exactly a tick, cut to whole nanoseconds, must each bring one.
        int ticks = (int) (owed + 1e-3);
        owed -= ticks;
        return ticks;
    }

    /** The time between the last two calls, in ticks. */
    public double elapsed() {
        return elapsed;
    }

    /** How far into the next tick the clock is, from 0 to 1. */
    public float alpha() {
        return (float) Math.max(0, owed);
    }
}
