package dev.tickwork.tools.inspector;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How fast the game runs, and where a tick's time goes, averaged over each half second. */
final class Timings {
    private static final long NANOS_PER_PERIOD = 500_000_000;

    /** By system, in milliseconds a tick. They are those of the last period in which any tick ran. */
    Map<String, Double> millis = ImmutableMap.of();

    double ticksPerSecond;

    private final Map<String, long[]> spent = new LinkedHashMap<>();
    private long @Nullable [] running;
    private long since;
    private long periodStart = System.nanoTime();
    private long ticks;
    private long followed = -1;

    /** Charges the time since the last call to what was running, and goes on to another system, or none. */
    void switchTo(@Nullable String system) {
        long now = System.nanoTime();
        if (running != null) {
            running[0] += now - since;
        }
        running = system == null ? null : spent.computeIfAbsent(system, first -> new long[1]);
        since = now;
    }

    void countTick() {
        ticks++;
    }

    /** For a world that runs no ticks of its own, but follows another's. */
    void follow(long tick) {
        ticks += followed < 0 ? 0 : Math.max(0, tick - followed);
        followed = tick;
    }

    void closePeriodIfDue(long now) {
        if (now - periodStart >= NANOS_PER_PERIOD) {
            ticksPerSecond = ticks * 1e9 / (now - periodStart);
            if (ticks > 0) {
                millis = ImmutableMap.copyOf(Maps.transformValues(spent, nanos -> nanos[0] / 1e6 / ticks));
            }
            spent.clear();
            ticks = 0;
            periodStart = now;
        }
    }
}
