package dev.tickwork.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Measures memory in this JVM, outside any timing. */
final class Footprint {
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
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
