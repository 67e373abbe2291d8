package dev.tickwork.nav;

import java.util.Arrays;

/** A binary min-heap of longs that are not negative. It grows as needed and keeps its room. */
final class LongHeap {
    /** The root is at 1, and the children of i at 2i and 2i + 1. Entry 0 stays 0, which ends every climb. */
    private long[] entries = new long[256];

    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(long entry) {
        if (++size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        climb(size, entry);
    }

    /** Sinks the hole to the bottom, picking each child by a sign bit, as a branch there would be a coin toss. */
    long removeLeast() {
        long[] heap = entries;
        long least = heap[1];
        int last = size--;
        int hole = 1;
        for (int child = 2; child < last; child = 2 * hole) {
            child += (int) ((heap[child + 1] - heap[child]) >>> 63);
            heap[hole] = heap[child];
            hole = child;
        }
        climb(hole, heap[last]);
        return least;
    }

    private void climb(int hole, long entry) {
        long[] heap = entries;
        for (; heap[hole >> 1] > entry; hole >>= 1) {
            heap[hole] = heap[hole >> 1];
        }
        heap[hole] = entry;
    }
}
