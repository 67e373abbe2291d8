package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.math.MathContext;

/** A finite float for each entity. */
public final class FloatColumn extends WordColumn {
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
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(
                    "cannot write " + value + " to " + name() + " of entity " + owner.store.describe(slot));
        }
        words[slot] = Float.floatToRawIntBits(value);
    }

    public void add(int slot, float amount) {
        set(slot, get(slot) + amount);
    }

    /** Sets every entity's value to that of another column of the same component. */
    public void copyFrom(FloatColumn source) {
        checkArgument(source.owner == owner, "%s and %s belong to different components", source, this);
        owner.store.checkUnlocked(name());
        paste(source.words, owner.extent());
    }

    @Override
    String describe(Object data, int slot) {
        // Nine digits tell any two floats apart.
        float value = Float.intBitsToFloat(((int[]) data)[slot]);
        return value == 0 ? (1 / value < 0 ? "-0" : "0") : new BigDecimal(value, new MathContext(9)).toPlainString();
    }
}
