package dev.tickwork.state;

/** A column of 64-bit values, each held as two words. */
abstract sealed class PairColumn extends WordColumn permits LongColumn, EntityColumn {
    PairColumn(Component owner, String name, ColumnType type) {
        super(owner, name, type, 2, 0);
    }

    public long get(int slot) {
        return slot >= 0 && 2 * slot < words.length ? pair(words, slot) : 0;
    }

    public void set(int slot, long value) {
        checkWritable(slot);
        split(value, words, slot);
    }

    static void split(long value, int[] words, int slot) {
        words[2 * slot] = (int) value;
        words[2 * slot + 1] = (int) (value >>> 32);
    }

    static long pair(int[] words, int slot) {
        return (long) words[2 * slot + 1] << 32 | Integer.toUnsignedLong(words[2 * slot]);
    }
}
