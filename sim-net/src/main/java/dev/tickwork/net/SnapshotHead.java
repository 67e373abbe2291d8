package dev.tickwork.net;

import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;

/**
 * What a snapshot begins with. The whole is:
 *
 * <pre>
 * head      u16 number; frame; tick less frame; frames between snapshots; u16 last input applied; inputs waiting
 * own       0 if the client has it; or 1, a baseline and the {@link Deltas} of the owner's row
 * 1 bit     whether all entities with news are here
 * count     and for each: slots skipped; 1 for the baseline of the one before, or 0 and its own; the deltas
 * baseline  0 for an entity that is gone, which has no deltas; 1 for none; or 1 more than its age in snapshots
 * </pre>
 *
 * A baseline is the latest row of the entity that the client had at that snapshot, which it has acknowledged. Each
 * entity may have its own, so a snapshot that leaves some out to keep to its budget costs those nothing but the wait.
 *
 * @param frame counts the room's ticks, and goes on when the world is rewound or over
 */
record SnapshotHead(int number, long frame, long tick, int interval, int lastInput, int inputsWaiting) {
    static final int GONE = 0;
    static final int NO_BASELINE = 1;
    static final int BASELINE_ORDER = 1;
    static final int COUNT_ORDER = 4;
    static final int NUMBER_BITS = 16;

    private static final int FRAME_ORDER = 16;

    /** The code for sending a row to a client that had another so many snapshots ago. */
    static int baseline(Row base, int age, Row row) {
        return row.isGone() ? GONE : base.isGone() ? NO_BASELINE : age + 1;
    }

    void write(BitWriter out) {
        out.bits(number & 0xFFFF, NUMBER_BITS);
        out.natural(frame, FRAME_ORDER);
        out.signed(tick - frame, 0);
        out.natural(interval, 2);
        out.bits(lastInput & 0xFFFF, NUMBER_BITS);
        out.natural(inputsWaiting, 1);
    }

    /** Numbers are cut to 16 bits, and read as the nearest to those given. */
    static SnapshotHead read(BitReader in, int nearNumber, int nearInput) {
        int number = expand(in, nearNumber);
        long frame = in.natural(FRAME_ORDER);
        return new SnapshotHead(
                number,
                frame,
                frame + in.signed(0),
                in.natural(2, Integer.MAX_VALUE),
                expand(in, nearInput),
                in.natural(1, Integer.MAX_VALUE));
    }

    static int expand(BitReader in, int near) {
        return near + (short) (in.bits(NUMBER_BITS) - near);
    }
}
