package dev.tickwork.nav;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/** Lends scratch objects to any thread, without a lock. It makes one only when all that it keeps are in use. */
final class Pool<T> {
    private final Supplier<T> maker;
    private final AtomicReferenceArray<T> idle =
            new AtomicReferenceArray<>(2 * Runtime.getRuntime().availableProcessors());

    Pool(Supplier<T> maker) {
        this.maker = maker;
    }

    T borrow() {
        for (int i = 0; i < idle.length(); i++) {
            T item = idle.get(i);
            if (item != null && idle.compareAndSet(i, item, null)) {
                return item;
            }
        }
        return maker.get();
    }

    /** Keeps the item for the next borrower, if there is room. */
    void giveBack(T item) {
        for (int i = 0; i < idle.length(); i++) {
            if (idle.compareAndSet(i, null, item)) {
                return;
            }
        }
    }
}
