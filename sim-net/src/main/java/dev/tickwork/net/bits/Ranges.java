package dev.tickwork.net.bits;

import static com.google.common.base.Preconditions.checkArgument;

/** The arithmetic of limits that writer and reader share. */
final class Ranges {
    static final int LENGTH_ORDER = 3;

    private Ranges() {}

    static int bitsFor(int min, int max) {
        checkArgument(min <= max, "min must not be above max, got %s and %s", min, max);
        return Long.SIZE - Long.numberOfLeadingZeros((long) max - min);
    }

    /** The last step may be a short one, so that max itself can be sent. */
    static int steps(float min, float max, float step) {
        double exact = ((double) max - min) / step;
        if (!(step > 0 && exact >= 0 && exact <= Integer.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "from " + min + " to " + max + " by " + step + " must be 0 to 2^31 steps");
        }
        // A step such as 0.01 is a hair off as a float, which must not cost another step.
        return (int) Math.ceil(exact * (1 - 1e-7));
    }

    static int toSteps(float value, float min, float max, float step) {
        int steps = steps(min, max, step);
        int nearest = (int) Math.min(steps, Math.round(((double) value - min) / step));
        return max - value < Math.abs(value - fromSteps(nearest, min, max, step)) ? steps : nearest;
    }

    static float fromSteps(int steps, float min, float max, float step) {
        return steps == steps(min, max, step) ? max : (float) (min + (double) steps * step);
    }
}
