package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkElementIndex;

import java.util.Arrays;

/** An int, or a fixed number of them, for each entity. */
public final class IntColumn extends WordColumn {
    IntColumn(Component owner, String name, int length, int initial) {
        super(owner, name, ColumnType.INT, length, initial);
    }

    /** How many ints each entity has. */
    public int length() {
        return width;
    }

    public int get(int slot) {
        return word(slot * width);
    }

    public int get(int slot, int index) {
        return word(slot * width + checkElementIndex(index, width));
    }

    public void set(int slot, int value) {
        checkWritable(slot);
        words[slot * width] = value;
    }

    public void set(int slot, int index, int value) {
        checkWritable(slot);
        words[slot * width + checkElementIndex(index, width)] = value;
    }

    public void add(int slot, int amount) {
        set(slot, get(slot) + amount);
    }

    @Override
    String describe(Object data, int slot) {
        int[] values = Arrays.copyOfRange((int[]) data, slot * width, (slot + 1) * width);
        return width == 1 ? Integer.toString(values[0]) : Arrays.toString(values);
    }
}
