package dev.tickwork.dungeon;

import dev.tickwork.state.Mix;

/** A stream of random numbers, the same on every machine. Streams of one seed are independent of each other. */
final class Draws {
    /** The stream of the layout; each room has that of its id. */
    static final int LAYOUT = -1;

    private long start;
    private long count;

    Draws(long seed, int stream) {
        restart(seed, stream);
    }

    void restart(long seed, int stream) {
        start = Mix.of(Mix.of(0, seed), stream);
        count = 0;
    }

    long bits() {
        return Mix.of(start, count++);
    }

    void skip(int draws) {
        count += draws;
    }

    /** From 0 to just below a bound. */
    int below(int bound) {
        return (int) (((bits() >>> 32) * bound) >>> 32);
    }

    /** From 0 to just below 1. */
    double fraction() {
        return (bits() >>> 11) * 0x1p-53;
    }
}
