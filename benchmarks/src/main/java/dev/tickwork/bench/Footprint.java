package dev.tickwork.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Measures memory in this JVM, outside any timing. */
final class Footprint {
    /** The serial collector leaves some dead objects in place, and counts them as used, in all but every fourth run. */
    private static final int COLLECTIONS = 4;

    private Footprint() {}

    /** The bytes that the thing made keeps alive. */
    static long retainedBy(Supplier<?> maker) {
        long before = liveBytes();
        Object made = maker.get();
        try {
            return liveBytes() - before;
        } finally {
            Reference.reachabilityFence(made);
        }
    }

    static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first call allocates for itself.
        threads.getCurrentThreadAllocatedBytes();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static long liveBytes() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
