package dev.tickwork.net;

/** A client's idea of the server's clock, and the frame that it draws, which trails that and never jumps back. */
final class ServerClock {
    /** Drawing this many snapshots behind rides out two lost in a row. */
    private static final int SNAPSHOTS_BEHIND = 3;

    /** How much of each snapshot's lateness is believed. */
    private static final double SMOOTHING = 0.1;

    /** The most by which drawing runs fast or slow to keep its distance. */
    private static final double MOST_DRIFT = 0.1;

    private final int tickRate;
    private boolean hasStarted;

    /** The frame of a snapshot that would arrive just now. */
    private double arriving;

    private double jitter;
    private double newest;
    private int interval;
    private double drawn;

    ServerClock(int tickRate) {
        this.tickRate = tickRate;
    }

    void arrived(SnapshotHead head) {
        newest = head.frame();
        interval = head.interval();
        double early = newest - arriving;
        if (!hasStarted || Math.abs(early) > tickRate) {
            arriving = newest;
        } else {
            arriving += early * SMOOTHING;
            jitter += (Math.abs(early) - jitter) * SMOOTHING;
        }
        drawn = hasStarted ? drawn : target();
        hasStarted = true;
    }

    /** Lets so many ticks of the client's time pass. */
    void advance(double ticks) {
        if (hasStarted) {
            arriving += ticks;
            double behind = target() - (drawn + ticks);
            double pace = 1 + Math.max(-MOST_DRIFT, Math.min(MOST_DRIFT, behind / tickRate));
            drawn = Math.min(newest, behind > tickRate + SNAPSHOTS_BEHIND * interval ? target() : drawn + ticks * pace);
        }
    }

    double drawn() {
        return drawn;
    }

    double arriving() {
        return arriving;
    }

    private double target() {
        return arriving - SNAPSHOTS_BEHIND * interval - 2 * jitter;
    }
}
