package dev.tickwork.net;

import org.jspecify.annotations.Nullable;

/**
 * Remembers what {@link Deltas#pack} gave. Clients with much the same round trip have the same baselines, so a room
 * works out each entity's change once for each age of baseline, and not once for each client.
 */
final class DeltaCache {
    private static final int ENTRIES = 1 << 13;

    /** Keeps the ages apart for up to about a thousand slots. A clash only costs the work again. */
    private static final int AGE_STRIDE = 1031;

    private final Deltas deltas;
    private final @Nullable Row[] bases = new Row[ENTRIES];
    private final @Nullable Row[] rows = new Row[ENTRIES];
    private final long[] packed = new long[ENTRIES];

    DeltaCache(Deltas deltas) {
        this.deltas = deltas;
    }

    /** The slot and the age only say where to look. */
    long pack(int slot, int age, Row base, Row row) {
        int at = (slot + age * AGE_STRIDE) & (ENTRIES - 1);
        if (bases[at] != base || rows[at] != row) {
            bases[at] = base;
            rows[at] = row;
            packed[at] = deltas.pack(base, row);
        }
        return packed[at];
    }
}
