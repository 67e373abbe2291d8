package dev.tickwork.calendar;

/** A part of each day, in ticks since midnight, from one (included) to another. It may run past midnight. */
record Hours(int from, int to) {
    int length(int ticksPerDay) {
        return from <= to ? to - from : ticksPerDay - from + to;
    }

    boolean contains(int tickOfDay) {
        return from <= to ? tickOfDay >= from && tickOfDay < to : tickOfDay >= from || tickOfDay < to;
    }
}
