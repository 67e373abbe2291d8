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

    /** Roughly the memory that it takes, without the objects that it shares with the world. */
    public long bytes() {
        long bytes = 0;
        for (Part part : parts) {
            bytes += 64 + (long) Long.BYTES * part.bits.length;
            for (Object column : part.columns) {
                bytes += 16
                        + (long) Integer.BYTES
                                * (column instanceof int[] words ? words.length : ((Object[]) column).length);
            }
        }
        return bytes;
    }

    public long tick() {
        return tick;
    }
}
