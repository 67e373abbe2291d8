package dev.tickwork.motion;

/** Directions that are spread evenly over slots, for breaking ties without a random draw. */
final class Angles {
    /** The golden angle: its multiples never crowd together. */
    private static final double STEP = 2.399963229728653;

    private Angles() {}

    static float spreadX(int slot) {
        return (float) StrictMath.cos(slot * STEP);
    }

    static float spreadY(int slot) {
        return (float) StrictMath.sin(slot * STEP);
    }
}
