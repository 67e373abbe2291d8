package dev.tickwork.net;

import dev.tickwork.net.bits.BitWriter;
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

    /** What the client knows of one slot. Snapshots go by their numbers, which wrap, so are compared by difference. */
    private static final class Known {
        final int slot;
        Row wanted;
        Row sent;
        Row acknowledged;
        int acknowledgedIn;

        /** The first snapshot that carried {@code sent}, while no such snapshot is acknowledged. */
        int sentIn;

        boolean isPending;
        float debt;

        Known(int slot, Row gone) {
            this.slot = slot;
            wanted = gone;
            sent = gone;
            acknowledged = gone;
        }
    }

    /** What one snapshot carried. */
    private static final class Parcel {
        int number;
        int count;
        Known[] slots = {};
        Row[] rows = {};

        void add(Known known) {
            if (count == slots.length) {
                slots = Arrays.copyOf(slots, 2 * count + 8);
                rows = Arrays.copyOf(rows, slots.length);
            }
            slots[count] = known;
            rows[count++] = known.wanted;
        }
    }

    private final Scene scene;
    private final Row gone;
    private final Interest.Viewpoint viewpoint = new Interest.Viewpoint();
    private final Parcel[] parcels = new Parcel[REMEMBERED];
    private final BitWriter out = new BitWriter();
    private final Known own;
    private @Nullable Known[] bySlot = {};
    private Known[] news = {};
    private int number;
    private long snapshots;
    private long bits;
    private long movingEntities;
    private long movingBits;

    Feed(Scene scene) {
        this.scene = scene;
        gone = scene.forViewers.gone;
        own = new Known(-1, scene.forOwner.gone);
        Arrays.setAll(parcels, i -> new Parcel());
    }

    int nextNumber() {
        return number + 1;
    }

    /** Whether the client was last told that the entity in a slot is there. */
    boolean shows(int slot) {
        Known known = slot >= 0 && slot < bySlot.length ? bySlot[slot] : null;
        return known != null && known.sent != gone;
    }

    SnapshotFigures figures() {
        return new SnapshotFigures(snapshots, bits, movingEntities, movingBits);
    }

    /** Takes the word of the client that it has applied a snapshot. */
    void acknowledge(int applied) {
        Parcel parcel = parcels[applied & (REMEMBERED - 1)];
        for (int i = 0; i < parcel.count && parcel.number == applied; i++) {
            Known known = parcel.slots[i];
            if (applied - known.acknowledgedIn > 0) {
                known.acknowledged = parcel.rows[i];
                known.acknowledgedIn = applied;
                known.isPending &= applied - known.sentIn < 0;
            }
        }
        parcel.count = parcel.number == applied ? 0 : parcel.count;
    }

    /**
     * The next snapshot of the scene as it was last captured.
     *
     * @param ownSlot or -1
     * @param budget in bytes; the owner's row and one other go even if they are larger
     */
    byte[] write(SnapshotHead head, int ownSlot, int budget) {
        number = head.number();
        Parcel parcel = parcels[number & (REMEMBERED - 1)];
        parcel.number = number;
        parcel.count = 0;
        out.truncate(0);
        head.write(out);
        writeOwn(ownSlot, parcel);
        scene.interest.follow(viewpoint, ownSlot);
        int count = gatherNews();
        long start = out.bitCount();
        long room = (long) budget * Byte.SIZE;
        if (!writeNews(count, true, room)) {
            count = writeMostPressing(count, start, room);
        }
        for (int i = 0; i < count; i++) {
            noteSent(news[i], parcel);
        }
        snapshots++;
        bits += out.bitCount();
        return out.toBytes();
    }

    private void writeOwn(int slot, Parcel parcel) {
        own.wanted = scene.captureOwn(slot, own.wanted);
        out.bit(hasNews(own));
        if (hasNews(own)) {
            int baseline = baseline(own, scene.forOwner.gone);
            out.natural(baseline, SnapshotHead.BASELINE_ORDER);
            if (baseline != SnapshotHead.GONE) {
                scene.forOwner.deltas.write(own.acknowledged, own.wanted, out);
            }
            noteSent(own, parcel);
        }
    }

    private int gatherNews() {
        Row[] rows = scene.rows;
        if (bySlot.length < rows.length) {
            bySlot = Arrays.copyOf(bySlot, rows.length + rows.length / 4);
            news = new Known[bySlot.length];
        }
        boolean showsAll = scene.interest.isTheSameForAll();
        int count = 0;
        for (int slot = 0; slot < rows.length; slot++) {
            Row row = rows[slot];
            if (!showsAll && row != gone && !scene.interest.isInView(viewpoint, slot, shows(slot))) {
                row = gone;
            }
            Known known = bySlot[slot];
            if (known == null) {
                if (row == gone) {
                    continue;
                }
                known = new Known(slot, gone);
                bySlot[slot] = known;
            }
            if (known.wanted != row) {
                known.wanted = row;
            }
            if (hasNews(known)) {
                news[count++] = known;
            }
        }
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
            int baseline = baseline(known, gone);
            out.natural(known.slot - nextSlot, 0);
            out.bit(baseline == lastBaseline);
            if (baseline != lastBaseline) {
                out.natural(baseline, SnapshotHead.BASELINE_ORDER);
            }
            if (baseline != SnapshotHead.GONE) {
                scene.forViewers.deltas.write(known.acknowledged, known.wanted, out);
            }
            if (out.bitCount() > room && count > 1) {
                return false;
            }
            if (hasMoved(known)) {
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
            if (news[count].wanted != gone) {
                scene.forViewers.deltas.write(news[count].acknowledged, news[count].wanted, out);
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

    private boolean hasMoved(Known known) {
        return known.wanted != gone
                && known.sent != gone
                && (known.wanted.lively[0] != known.sent.lively[0] || known.wanted.lively[1] != known.sent.lively[1]);
    }

    private int baseline(Known known, Row none) {
        return known.wanted == none
                ? SnapshotHead.GONE
                : known.acknowledged == none ? SnapshotHead.NO_BASELINE : number - known.acknowledgedIn + 1;
    }

    private void noteSent(Known known, Parcel parcel) {
        if (known.sent != known.wanted) {
            known.sent = known.wanted;
            known.sentIn = number;
            known.isPending = true;
        }
        known.debt = 0;
        parcel.add(known);
    }
}
