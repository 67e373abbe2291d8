package dev.tickwork.net.link;

import static com.google.common.base.Preconditions.checkArgument;

/** Settings and figures are in seconds; the caller's time is in nanoseconds. */
final class Seconds {
    private Seconds() {}

    /** To the microsecond, so that the float nearest to 0.1 is exactly a tenth of a second. */
    static long toNanos(double seconds) {
        return Math.round(seconds * 1e6) * 1000;
    }

    static float ofNanos(long nanos) {
        return (float) (nanos / 1e9);
    }

    static void check(String name, float seconds) {
        checkArgument(seconds >= 0 && seconds <= 60, "%s must be from 0 to 60 seconds, got %s", name, seconds);
    }
}
