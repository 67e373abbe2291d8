package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Decimals;

/**
 * How a float becomes a whole number of steps.
 *
 * @param order of the code for a change: changes of up to about 2^order steps are cheapest
 * @param around the steps in a full turn, or 0 if it is no angle
 */
record Steps(double origin, double size, int order, int around) {
    private static final int DEGREES = 360;

    static Steps between(float min, float max, float step) {
        checkArgument(
                min < max && step > 0 && ((double) max - min) / step <= 1 << 30,
                "a range must rise, in 1 to a billion steps; got %s to %s by %s",
                min,
                max,
                step);
        // From a multiple of the step, so that 0 stays 0.
        double size = decimal(step);
        return new Steps(Math.floor(min / size) * size, size, bitsFor(((double) max - min) / size) / 2, 0);
    }

    /** Moves of about a cell are cheapest, whatever the size of the map. */
    static Steps ofPosition(float step) {
        return new Steps(0, decimal(step), bitsFor(1 / step), 0);
    }

    static Steps ofAngle(float step) {
        checkArgument(step >= 0.001f && step <= 180, "an angle's step must be 0.001 to 180 degrees, got %s", step);
        int around = Math.round(DEGREES / step);
        return new Steps(0, (double) DEGREES / around, bitsFor(around) / 2, around);
    }

    int toWord(float value) {
        int steps = (int) Math.rint((value - origin) / size);
        return around == 0 ? steps : Math.floorMod(steps, around);
    }

    /** The value part of the way from one word to another. An angle is from 0 to 360. */
    float between(int from, int to, float part) {
        double steps = from + (around == 0 ? (double) to - from : shortWay(to - from, around)) * part;
        return (float) (origin + size * (around == 0 ? steps : steps - around * Math.floor(steps / around)));
    }

    /** A change of less than a turn, as one of at most half a turn. */
    static int shortWay(int change, int around) {
        return 2 * change > around ? change - around : 2 * change < -around ? change + around : change;
    }

    /** So that 100 steps of 0.01 are 1. */
    private static double decimal(float step) {
        return Double.parseDouble(Decimals.format(step));
    }

    private static int bitsFor(double steps) {
        return Long.SIZE - Long.numberOfLeadingZeros((long) steps);
    }
}
