package dev.tickwork.nav;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/**
 * Lends scratch objects to any thread, without a lock. It makes one only when all that it keeps are in use. Each thread
 * tries a place of its own first, so it tends to get back what is already in its core's cache.
 */
final class Pool<T> {
    /** Keeps two places from sharing a cache line. */
    private static final int SPACING = 16;

    private final Supplier<T> maker;

    /** Its length is a power of two, with at least two places for each core. */
    private final AtomicReferenceArray<T> idle = new AtomicReferenceArray<>(
            SPACING * Integer.highestOneBit(4 * Runtime.getRuntime().availableProcessors() - 1));

    Pool(Supplier<T> maker) {
        this.maker = maker;
    }

    T borrow() {
        for (int offset = 0; offset < idle.length(); offset += SPACING) {
            int place = place(offset);
            T item = idle.get(place);
            if (item != null && idle.compareAndSet(place, item, null)) {
                return item;
            }
        }
        return maker.get();
    }

    /** Keeps the item for the next borrower, if there is room. Of two that race for a place, one is dropped. */
    void giveBack(T item) {
        for (int offset = 0; offset < idle.length(); offset += SPACING) {
            int place = place(offset);
            if (idle.get(place) == null) {
                idle.lazySet(place, item);
                return;
            }
        }
    }

    /** The last of its line, since the first line also holds the length of the array, which all threads read. */
    private int place(int offset) {
        return ((int) Thread.currentThread().getId() * SPACING + offset - 1) & (idle.length() - 1);
    }
}
