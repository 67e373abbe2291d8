package dev.tickwork.smartobjects;

import dev.tickwork.world.Stat;

/**
 * A stat that falls by itself, and that agents act to keep up. Rates are per tick.
 *
 * @param harm health lost while the need is at its minimum
 * @param seekBelow the level under which an agent looks for an object
 */
record Need(Stat stat, float dayLoss, float nightLoss, float harm, float seekBelow) {
    boolean presses(int slot) {
        return stat.holders().has(slot) && stat.get(slot) < seekBelow;
    }

    /** What a gain is worth. Discomfort is the square of what is lacking, so the lower the need, the more. */
    float worth(int slot, float gain) {
        if (!stat.holders().has(slot)) {
            return 0;
        }
        float span = stat.max() - stat.min();
        float before = (stat.max() - stat.get(slot)) / span;
        float after = Math.max(0, Math.min(1, before - gain / span));
        return before * before - after * after;
    }
}
