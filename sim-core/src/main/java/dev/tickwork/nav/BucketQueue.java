package dev.tickwork.nav;

import java.util.Arrays;

/**
 * A queue of nodes that is in order of key only to within the width of a bucket (Dial, 1969), so adding and taking need
 * no comparisons. The newest in a bucket comes first. Keys beyond the last bucket wait in one list, which is dealt out
 * when the buckets run dry.
 */
final class BucketQueue {
    private static final int BUCKETS = 1 << 13;
    private static final int END = 0;

    /** The first entry of each bucket, and after them that of the list beyond. */
    private final int[] heads = new int[BUCKETS + 1];

    /** A bit for each of the heads that has an entry. */
    private final long[] filled = new long[BUCKETS / 64 + 1];

    private long[] keys = new long[256];
    private int[] nodes = new int[256];
    private int[] nextEntries = new int[256];
    private int entriesMade;
    private int spare;
    private int widthBits;
    private long base;
    private int current;
    private long takenKey;

    /** Empties the queue, and makes buckets at most this wide. */
    void reset(long width) {
        for (int bucket = nextFilled(); bucket >= 0; bucket = nextFilled()) {
            detach(bucket);
        }
        widthBits = 63 - Long.numberOfLeadingZeros(width);
        entriesMade = 1;
        spare = END;
        base = 0;
        current = 0;
    }

    /** The key must not be less than the last one taken. */
    void add(long key, int node) {
        int entry = spare;
        if (entry == END) {
            entry = newEntry();
        } else {
            spare = nextEntries[entry];
        }
        keys[entry] = key;
        nodes[entry] = node;
        file(entry);
    }

    /** Takes a node from the first bucket that has one; {@link Mesh#NONE} if no key below the bound can be left. */
    int take(long bound) {
        if (heads[current] == END && !advance()) {
            return Mesh.NONE;
        }
        if (base + ((long) current << widthBits) >= bound) {
            return Mesh.NONE;
        }
        int entry = heads[current];
        heads[current] = nextEntries[entry];
        nextEntries[entry] = spare;
        spare = entry;
        takenKey = keys[entry];
        return nodes[entry];
    }

    long takenKey() {
        return takenKey;
    }

    private boolean advance() {
        detach(current);
        int bucket = nextFilled();
        if (bucket == BUCKETS) {
            dealOut(detach(BUCKETS));
        } else if (bucket >= 0) {
            current = bucket;
        }
        return bucket >= 0;
    }

    /** Starts the buckets again from the least key of a list. */
    private void dealOut(int first) {
        base = Long.MAX_VALUE;
        for (int entry = first; entry != END; entry = nextEntries[entry]) {
            base = Math.min(base, keys[entry]);
        }
        current = 0;
        for (int entry = first; entry != END; ) {
            int next = nextEntries[entry];
            file(entry);
            entry = next;
        }
    }

    private void file(int entry) {
        int bucket = (int) Math.min(BUCKETS, (keys[entry] - base) >> widthBits);
        nextEntries[entry] = heads[bucket];
        heads[bucket] = entry;
        filled[bucket >> 6] |= 1L << bucket;
    }

    /** Empties a bucket, and returns what was its first entry. */
    private int detach(int bucket) {
        int first = heads[bucket];
        heads[bucket] = END;
        filled[bucket >> 6] &= ~(1L << bucket);
        return first;
    }

    private int nextFilled() {
        for (int word = current >> 6; word < filled.length; word++) {
            if (filled[word] != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(filled[word]);
            }
        }
        return -1;
    }

    private int newEntry() {
        if (entriesMade == keys.length) {
            keys = Arrays.copyOf(keys, 2 * entriesMade);
            nodes = Arrays.copyOf(nodes, 2 * entriesMade);
            nextEntries = Arrays.copyOf(nextEntries, 2 * entriesMade);
        }
        return entriesMade++;
    }
}
