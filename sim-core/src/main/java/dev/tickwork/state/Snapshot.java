package dev.tickwork.state;

/**
 * A copy of a whole simulation at one tick. It can be restored any number of times, into any simulation of the same
 * scenario. Taking a snapshot into one that exists reuses its buffers.
 */
public final class Snapshot {
    /** The copy of one component. Its buffers may be longer than {@code extent}. */
    static final class Part {
        final Object[] columns;
        long[] bits = {};
        int size;
        int extent;

        Part(int columns) {
            this.columns = new Object[columns];
        }

        boolean has(int slot) {
            return slot < extent && (bits[slot >>> 6] & 1L << slot) != 0;
        }
    }

    Part[] parts = {};
    long layout;
    long tick;

    /** An empty buffer to take snapshots into. */
    public Snapshot() {}

    public long tick() {
        return tick;
    }
}
