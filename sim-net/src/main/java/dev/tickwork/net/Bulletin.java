package dev.tickwork.net;

import dev.tickwork.net.bits.BitWriter;

/** The part of a snapshot that tells of entities, laid out as {@link SnapshotHead} has it. */
final class Bulletin {
    final BitWriter out = new BitWriter();

    /** How many of the entities are moving, and the bits that those take. */
    int moving;

    long movingBits;

    private final Scene scene;
    private int nextSlot;
    private int lastBaseline;

    private final boolean isShared;

    /** One that is not shared whole takes each entity's deltas from the scene, which shares those. */
    Bulletin(Scene scene, boolean isShared) {
        this.isShared = isShared;
        this.scene = scene;
    }

    void begin(boolean isAll, int count) {
        out.truncate(0);
        out.bit(isAll);
        out.natural(count, SnapshotHead.COUNT_ORDER);
        moving = 0;
        movingBits = 0;
        nextSlot = 0;
        lastBaseline = -1;
    }

    /** Adds the next entity in slot order, as its change from a row that the client had so many snapshots ago. */
    void add(int slot, Row base, int age, Row row) {
        long start = out.bitCount();
        int baseline = SnapshotHead.baseline(base, age, row);
        if (slot == nextSlot && baseline == lastBaseline) {
            // The usual case, in one write: no slot is skipped, and the baseline is that of the one before.
            out.bits(0b11, 2);
        } else {
            out.natural(slot - nextSlot, 0);
            out.bit(baseline == lastBaseline);
            if (baseline != lastBaseline) {
                out.natural(baseline, SnapshotHead.BASELINE_ORDER);
            }
        }
        if (baseline != SnapshotHead.GONE) {
            if (isShared) {
                scene.forViewers.deltas.write(base, row, out);
            } else {
                out.append(scene.change(slot, base));
            }
            if (scene.isMoving(slot)) {
                moving++;
                movingBits += out.bitCount() - start;
            }
        }
        nextSlot = slot + 1;
        lastBaseline = baseline;
    }
}
