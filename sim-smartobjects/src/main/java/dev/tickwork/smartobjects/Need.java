package dev.tickwork.smartobjects;

import dev.tickwork.world.Stat;

/**
 * A stat that falls by itself, and that agents act to keep up. Rates are per tick.
 *
 * @param harm health lost while the need is at its minimum
 */
record Need(
        int index,
        Stat stat,
        Curve curve,
        float dayLoss,
        float nightLoss,
        float harm,
        float seekBelow,
        float criticalBelow) {
    /** Urgency stretches what is lacking, so that an urgent need presses sooner. */
    boolean presses(int slot, float urgency) {
        return stat.holders().has(slot)
                && ((stat.max() - stat.get(slot)) * urgency > stat.max() - seekBelow || isCritical(slot));
    }

    boolean isCritical(int slot) {
        return stat.get(slot) < criticalBelow && stat.holders().has(slot);
    }

    /** The fall in discomfort that a gain would bring. */
    float worth(int slot, float gain) {
        float level = stat.get(slot);
        return stat.holders().has(slot)
                ? curve.discomfort(level) - curve.discomfort(Math.max(stat.min(), Math.min(stat.max(), level + gain)))
                : 0;
    }
}
