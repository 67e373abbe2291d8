package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

/** A finite float for each entity. */
public final class FloatColumn extends WordColumn {
    /** A rate below 2^65 times a factor up to this is too small to round even the largest float up to infinity. */
    private static final float SAFE_FACTOR = 0x1p32f;

    FloatColumn(Component owner, String name, float initial) {
        super(owner, name, ColumnType.FLOAT, 1, Float.floatToRawIntBits(initial));
        checkArgument(Float.isFinite(initial), "%s must start finite, got %s", name(), initial);
    }

    public float get(int slot) {
        return Float.intBitsToFloat(word(slot));
    }

    /** Refuses NaN and infinity, which would spread unseen and whose bits differ between CPUs. */
    public void set(int slot, float value) {
        checkWritable(slot);
        checkFinite(slot, value);
        words[slot] = Float.floatToRawIntBits(value);
    }

    public void add(int slot, float amount) {
        set(slot, get(slot) + amount);
    }

    /** Adds an amount to every entity's value, and takes the nearer bound for a sum that lies outside them. */
    public void addToAll(float amount, float min, float max) {
        if (!(Float.isFinite(amount) && Float.isFinite(min) && Float.isFinite(max) && min <= max)) {
            throw new IllegalArgumentException(
                    "cannot add " + amount + " to " + name() + " within " + min + " and " + max);
        }
        owner.store.checkUnlocked(this);
        for (int start = owner.first(); start >= 0; ) {
            int end = owner.firstAbsent(start);
            for (int slot = start; slot < end; slot++) {
                float sum = Float.intBitsToFloat(words[slot]) + amount;
                words[slot] = Float.floatToRawIntBits(sum < min ? min : sum > max ? max : sum);
            }
            start = owner.after(end);
        }
    }

    /**
     * Does {@code add(slot, rate.get(slot) * factor)} for every entity that has the rate, about three times as fast as
     * that loop and with the same results. If any of the writes is refused, none is made.
     */
    public void addScaled(FloatColumn rate, float factor) {
        checkArgument(rate.owner.store == owner.store, "%s and %s belong to different simulations", rate, this);
        owner.store.checkUnlocked(this);
        int stranger = rate.owner.firstWithout(owner);
        if (stranger >= 0) {
            checkWritable(stranger);
        }
        if (!(Math.abs(factor) <= SAFE_FACTOR) || rate.hasHugeValue()) {
            for (int slot = rate.owner.first(); slot >= 0; slot = rate.owner.after(slot)) {
                checkFinite(slot, get(slot) + rate.get(slot) * factor);
            }
        }
        for (int start = rate.owner.first(); start >= 0; ) {
            int end = rate.owner.firstAbsent(start);
            addRun(words, rate.words, factor, start, end);
            start = rate.owner.after(end);
        }
    }

    private static void addRun(int[] values, int[] rates, float factor, int start, int end) {
        for (int slot = start; slot < end; slot++) {
            float sum = Float.intBitsToFloat(values[slot]) + Float.intBitsToFloat(rates[slot]) * factor;
            values[slot] = Float.floatToRawIntBits(sum);
        }
    }

    /**
     * Whether any magnitude reaches 2^65, where the exponent's top two bits are set. A loop with no branch is
     * vectorised, and reading four quarters at once spares most of the work of folding each vector into an int.
     */
    private boolean hasHugeValue() {
        int quarter = (owner.extent() + 3) / 4;
        int pairs = 0;
        for (int i = 0; i < quarter; i++) {
            pairs |= (bitPairs(words[i]) | bitPairs(words[i + quarter]))
                    | (bitPairs(words[i + 2 * quarter]) | bitPairs(words[i + 3 * quarter]));
        }
        return (pairs & 1 << 30) != 0;
    }

    private static int bitPairs(int word) {
        return word & word << 1;
    }

    private void checkFinite(int slot, float value) {
        if (!Float.isFinite(value)) {
            throw notFinite(slot, value);
        }
    }

    private IllegalArgumentException notFinite(int slot, float value) {
        return new IllegalArgumentException(
                "cannot write " + value + " to " + name() + " of entity " + owner.store.describe(slot));
    }

    /** Sets every entity's value to that of another column of the same component. */
    public void copyFrom(FloatColumn source) {
        checkArgument(source.owner == owner, "%s and %s belong to different components", source, this);
        owner.store.checkUnlocked(this);
        paste(source.words, owner.extent());
    }

    @Override
    String describe(Object data, int slot) {

        float value = Float.intBitsToFloat(((int[]) data)[slot]);
        return Float.compare(value, -0f) == 0 ? "-0" : Digits.of(value);
    }
}
