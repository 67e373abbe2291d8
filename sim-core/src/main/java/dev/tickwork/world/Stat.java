package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Names;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.Store;

/** A named number that entities may have, such as health or hunger, kept within its bounds. */
public final class Stat {
    private final String name;
    private final float min;
    private final float max;
    private final Component holders;
    private final FloatColumn value;

    Stat(Store store, String name, float min, float max) {
        checkArgument(min <= max, "the min of %s must not be above its max, got %s and %s", name, min, max);
        this.name = name;
        this.min = min;
        this.max = max;
        this.holders = store.component("stat:" + Names.fold(name));
        this.value = holders.floats("value", Math.max(min, Math.min(max, 0)));
        store.onAdopt(adoption -> {
            // The bounds may have moved.
            for (int slot = holders.first(); slot >= 0; slot = holders.after(slot)) {
                set(slot, get(slot));
            }
        });
    }

    public String name() {
        return name;
    }

    /** The lower bound, or {@code -Float.MAX_VALUE} if there is none. */
    public float min() {
        return min;
    }

    /** The upper bound, or {@code Float.MAX_VALUE} if there is none. */
    public float max() {
        return max;
    }

    /** The entities that have this stat. */
    public Component holders() {
        return holders;
    }

    /** Zero for an entity that lacks the stat. */
    public float get(int slot) {
        return value.get(slot);
    }

    /** Sets the stat of an entity that has it. A value beyond its bounds becomes the nearer bound. */
    public void set(int slot, float to) {
        // What is not finite goes through unclamped, for the column to refuse.
        value.set(slot, !Float.isFinite(to) ? to : to < min ? min : to > max ? max : to);
    }

    /** Does {@link #add} for every entity that has the stat, several times as fast as that loop. */
    public void addToAll(float amount) {
        value.addToAll(amount, min, max);
    }

    public void add(int slot, float amount) {
        // A sum of two finite numbers that overflows has only passed a bound.
        float sum = get(slot) + amount;
        set(slot, Float.isInfinite(sum) && Float.isFinite(amount) ? Math.copySign(Float.MAX_VALUE, sum) : sum);
    }
}
