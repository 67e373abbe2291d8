package dev.tickwork.net;

import dev.tickwork.Simulation;

/** Turns the caller's clock into ticks. After a long stall it makes up only as much as a simulation would. */
final class Metronome {
    private final int tickRate;
    private boolean hasStarted;
    private long last;
    private double elapsed;
    private double owed;

    Metronome(int tickRate) {
        this.tickRate = tickRate;
    }

    /** The ticks that are now due, with time running at a pace. */
    int advance(long now, double pace) {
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
    double elapsed() {
        return elapsed;
    }

    /** How far into the next tick the clock is, from 0 to 1. */
    float alpha() {
        return (float) Math.max(0, owed);
    }
}
