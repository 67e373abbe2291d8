package dev.tickwork.state;

/** A column of 64-bit values, each held as two words. */
abstract sealed class PairColumn extends WordColumn permits LongColumn, EntityColumn {
    PairColumn(Component owner, String name) {
        super(owner, name, 2, 0);
    }

    public long get(int slot) {
        return slot >= 0 && 2 * slot < words.length ? pair(words, slot) : 0;
    }

    public void set(int slot, long value) {
        checkWritable(slot);
        words[2 * slot] = (int) value;
        words[2 * slot + 1] = (int) (value >>> 32);
    }

    static long pair(int[] words, int slot) {
        return (long) words[2 * slot + 1] << 32 | Integer.toUnsignedLong(words[2 * slot]);
    }
}
