package dev.tickwork.net;

import static java.util.Objects.requireNonNull;

import dev.tickwork.net.bits.BitWriter;
import dev.tickwork.state.Entity;
import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Writes one client's snapshots, laid out as {@link SnapshotHead} has it, and keeps track of what it has got. */
final class Feed {
    /** How many snapshots back an acknowledgement still counts. */
    static final int REMEMBERED = 64;

    /** News that is already on its way is less pressing. */
    private static final float WEIGHT_OF_A_REPEAT = 0.25f;

    private static final int LEAST_BITS_BEFORE_DELTAS = 2;
    private static final int SPARE_NEWS = 8;

    /**
     * What the client knows of one slot. Snapshots go by their numbers, which wrap, so are compared by difference.
     * Storing a reference in a long-lived object is slow under G1, so rows go by their versions where they can.
     */
    private static final class Known {
        final int slot;
        long wanted = Scene.ABSENT;
        long sent = Scene.ABSENT;
        int sentX;
        int sentY;
        int sentGeneration;
        Row acknowledged;
        int acknowledgedIn;

        /** The first snapshot that carried {@code sent}, while no such snapshot is acknowledged. */
        int sentIn;

        boolean isPending;
        float debt;

        Known(int slot, Row gone) {
            this.slot = slot;
            acknowledged = gone;
        }
    }

    /** What one snapshot carried. */
    private static final class Parcel {
        final int number;
        final Known[] slots;
        final Row[] rows;
        int count;

        Parcel(int number, int most) {
            this.number = number;
            slots = new Known[most];
            rows = new Row[most];
        }
    }

    private final Scene scene;
    private final Row gone;
    final Interest.Viewpoint viewpoint = new Interest.Viewpoint();
    private final @Nullable Parcel[] parcels = new Parcel[REMEMBERED];
    private final BitWriter out = new BitWriter();
    private final Known own;
    private @Nullable Known[] bySlot = {};
    private Known[] news = {};
    private int lastNewsCount;
    private Row ownRow;
    private int number;
    private long snapshots;
    private long bits;
    private long movingEntities;
    private long movingBits;

    Feed(Scene scene) {
        this.scene = scene;
        gone = scene.forViewers.gone;
        ownRow = scene.forOwner.gone;
        own = new Known(-1, ownRow);
    }

    int nextNumber() {
        return number + 1;
    }

    /** Whether the client was last told that an entity is there. */
    boolean shows(long entity) {
        int slot = Entity.slot(entity);
        return showsAnyIn(slot) && requireNonNull(bySlot[slot]).sentGeneration == Entity.generation(entity);
    }

    private boolean showsAnyIn(int slot) {
        Known known = slot >= 0 && slot < bySlot.length ? bySlot[slot] : null;
        return known != null && known.sent != Scene.ABSENT;
    }

    SnapshotFigures figures() {
        return new SnapshotFigures(snapshots, bits, movingEntities, movingBits);
    }

    /** Takes the word of the client that it has applied a snapshot. */
    void acknowledge(int applied) {
        Parcel parcel = parcels[applied & (REMEMBERED - 1)];
        if (parcel == null || parcel.number != applied) {
            return;
        }
        for (int i = 0; i < parcel.count; i++) {
            Known known = parcel.slots[i];
            if (applied - known.acknowledgedIn > 0) {
                known.acknowledged = parcel.rows[i];
                known.acknowledgedIn = applied;
                known.isPending &= applied - known.sentIn < 0;
            }
        }
        parcels[applied & (REMEMBERED - 1)] = null;
    }

    /**
     * The next snapshot of the scene as it was last captured.
     *
     * @param ownSlot or -1
     * @param budget in bytes; the owner's row and one other go even if they are larger
     */
    byte[] write(SnapshotHead head, int ownSlot, int budget) {
        number = head.number();

        out.truncate(0);
        head.write(out);
        writeOwn(ownSlot);
        scene.interest.follow(viewpoint, ownSlot);
        int count = gatherNews();
        long start = out.bitCount();
        long room = (long) budget * Byte.SIZE;
        if (!writeNews(count, true, room)) {
            count = writeMostPressing(count, start, room);
        }
        Parcel parcel = new Parcel(number, count + 1);
        parcels[number & (REMEMBERED - 1)] = parcel;
        if (hasNews(own)) {
            noteSent(own, ownRow, parcel);
        }
        for (int i = 0; i < count; i++) {
            noteSent(news[i], wantedRow(news[i]), parcel);
        }
        snapshots++;
        bits += out.bitCount();
        return out.toBytes();
    }

    private void writeOwn(int slot) {
        Row row = scene.captureOwn(slot, ownRow);
        if (row != ownRow) {
            ownRow = row;
            own.wanted = scene.newVersion(row);
        }
        out.bit(hasNews(own));
        if (hasNews(own)) {
            int baseline = baseline(own, scene.forOwner.gone);
            out.natural(baseline, SnapshotHead.BASELINE_ORDER);
            if (baseline != SnapshotHead.GONE) {
                scene.forOwner.deltas.write(own.acknowledged, row, out);
            }
        }
    }

    private int gatherNews() {
        long[] versions = scene.versions;
        if (bySlot.length < versions.length) {
            bySlot = Arrays.copyOf(bySlot, versions.length + versions.length / 4);
        }
        // A new array is cheaper to fill than an old one, for the reason given at Known.
        news = new Known[lastNewsCount + SPARE_NEWS];
        boolean showsAll = scene.interest.isTheSameForAll();
        int count = 0;
        for (int slot = 0; slot < versions.length; slot++) {
            long version = versions[slot];
            if (!showsAll && version != Scene.ABSENT && !scene.interest.isInView(viewpoint, slot, showsAnyIn(slot))) {
                version = Scene.ABSENT;
            }
            Known known = bySlot[slot];
            if (known == null) {
                if (version == Scene.ABSENT) {
                    continue;
                }
                known = new Known(slot, gone);
                bySlot[slot] = known;
            }
            known.wanted = version;
            if (hasNews(known)) {
                if (count == news.length) {
                    news = Arrays.copyOf(news, 2 * count);
                }
                news[count++] = known;
            }
        }
        lastNewsCount = count;
        return count;
    }

    /** Writes the first so many, which are in slot order, unless several overrun the room. */
    private boolean writeNews(int count, boolean isAll, long room) {
        out.bit(isAll);
        out.natural(count, SnapshotHead.COUNT_ORDER);
        long moving = 0;
        long bitsOfMoving = 0;
        for (int i = 0, nextSlot = 0, lastBaseline = -1; i < count; i++) {
            Known known = news[i];
            long start = out.bitCount();
            Row row = wantedRow(known);
            int baseline = baseline(known, gone);
            long packed = baseline > SnapshotHead.NO_BASELINE
                    ? scene.deltas.pack(known.slot, baseline, known.acknowledged, row)
                    : 0;
            if (packed != 0 && known.slot == nextSlot && baseline == lastBaseline) {
                // The usual case, in one write: a 1 for no slot skipped, and the packed mark for the same baseline.
                int length = Deltas.lengthOf(packed) + 1;
                out.bits(1L << length | packed, length + 1);
            } else {
                writePreamble(known.slot - nextSlot, baseline, lastBaseline);
                if (packed != 0) {
                    out.bits(packed ^ Long.highestOneBit(packed), Deltas.lengthOf(packed));
                } else if (baseline != SnapshotHead.GONE) {
                    scene.forViewers.deltas.write(known.acknowledged, row, out);
                }
            }
            if (out.bitCount() > room && count > 1) {
                return false;
            }
            if (hasMoved(known, row)) {
                moving++;
                bitsOfMoving += out.bitCount() - start;
            }
            nextSlot = known.slot + 1;
            lastBaseline = baseline;
        }
        movingEntities += moving;
        movingBits += bitsOfMoving;
        return true;
    }

    private void writePreamble(int skipped, int baseline, int lastBaseline) {
        out.natural(skipped, 0);
        out.bit(baseline == lastBaseline);
        if (baseline != lastBaseline) {
            out.natural(baseline, SnapshotHead.BASELINE_ORDER);
        }
    }

    /** Each entity runs up a debt while it waits, so the least important still gets its turn (Fiedler, 2015). */
    private int writeMostPressing(int candidates, long start, long room) {
        for (int i = 0; i < candidates; i++) {
            Known known = news[i];
            known.debt += scene.interest.weight(viewpoint, known.slot)
                    * (known.wanted == known.sent ? WEIGHT_OF_A_REPEAT : 1);
        }
        Comparator<Known> mostOwedFirst = (one, other) -> Float.compare(other.debt, one.debt);
        Arrays.sort(news, 0, candidates, mostOwedFirst);
        out.truncate(start);
        int count = 0;
        for (; count < candidates && out.bitCount() + (long) count * LEAST_BITS_BEFORE_DELTAS < room; count++) {
            if (news[count].wanted != Scene.ABSENT) {
                scene.forViewers.deltas.write(news[count].acknowledged, wantedRow(news[count]), out);
            }
        }
        // What goes before each entity's deltas depends on its neighbours, so the count is found by trying.
        for (count = Math.max(1, count); ; count -= 1 + count / 16) {
            Arrays.sort(news, 0, count, Comparator.comparingInt(known -> known.slot));
            out.truncate(start);
            if (writeNews(count, false, room)) {
                return count;
            }
            Arrays.sort(news, 0, count, mostOwedFirst);
        }
    }

    private static boolean hasNews(Known known) {
        return known.isPending || known.wanted != known.sent;
    }

    private Row wantedRow(Known known) {
        return known.wanted == Scene.ABSENT ? gone : scene.rows[known.slot];
    }

    private static boolean hasMoved(Known known, Row row) {
        return known.wanted != Scene.ABSENT
                && known.sent != Scene.ABSENT
                && (row.lively[0] != known.sentX || row.lively[1] != known.sentY);
    }

    private int baseline(Known known, Row none) {
        return known.wanted == Scene.ABSENT
                ? SnapshotHead.GONE
                : known.acknowledged == none ? SnapshotHead.NO_BASELINE : number - known.acknowledgedIn + 1;
    }

    private void noteSent(Known known, Row row, Parcel parcel) {
        if (known.sent != known.wanted) {
            known.sent = known.wanted;
            known.sentX = row.lively[0];
            known.sentY = row.lively[1];
            known.sentGeneration = row.steady[Row.GENERATION];
            known.sentIn = number;
            known.isPending = true;
        }
        known.debt = 0;
        parcel.slots[parcel.count] = known;
        parcel.rows[parcel.count++] = row;
    }
}
