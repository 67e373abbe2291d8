package dev.tickwork.net;

import dev.tickwork.net.bits.BitWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks entities for a client that cannot be sent all, for want of interest or room. Each has a baseline of its own. */
final class Selection {
    /** News that is already on its way is less pressing. */
    private static final float WEIGHT_OF_A_REPEAT = 0.25f;

    private static final int LEAST_BITS_BEFORE_DELTAS = 2;

    final Bulletin bulletin;

    private final Scene scene;
    private final Row gone;
    private final List<Known> news = new ArrayList<>();
    private @Nullable Known[] bySlot;

    /** Starts from a snapshot that held all of a capture and is acknowledged; {@code number} is that of the next. */
    Selection(Scene scene, Scene.Capture base, int baseNumber, int number) {
        this.scene = scene;
        gone = scene.forViewers.gone;
        bulletin = new Bulletin(scene, false);
        bySlot = new Known[scene.latest.rows.length];
        for (int slot = 0; slot < bySlot.length && scene.interest.isTheSameForAll(); slot++) {
            Known known = new Known(slot, scene.rowIn(base, slot));
            known.acknowledgedIn = baseNumber;
            if (scene.hasChanged(slot, base)) {
                known.expect(scene.latest.rows[slot], number);
            }
            bySlot[slot] = known;
        }
    }

    /** How many entities had news at the last snapshot. */
    int lastCount() {
        return news.size();
    }

    /** The row of a slot that the client was last sent. */
    Row sent(int slot) {
        Known known = slot >= 0 && slot < bySlot.length ? bySlot[slot] : null;
        return known == null ? gone : known.sent;
    }

    /**
     * Writes the bulletin of a snapshot, and notes what it carries.
     *
     * @param room in bits; one entity goes even if it is larger
     * @return whether all news fitted
     */
    boolean write(int number, Interest.Viewpoint viewpoint, long room, Carried carried) {
        gatherNews(viewpoint);
        boolean isAll = write(news, true, number, room);
        for (Known known : isAll ? news : writeMostPressing(viewpoint, number, room)) {
            carried.send(known, number);
        }
        return isAll;
    }

    private void gatherNews(Interest.Viewpoint viewpoint) {
        Row[] rows = scene.latest.rows;
        if (bySlot.length < rows.length) {
            bySlot = Arrays.copyOf(bySlot, rows.length + rows.length / 4);
        }
        news.clear();
        for (int slot = 0; slot < rows.length; slot++) {
            boolean isShown = rows[slot] != gone && scene.interest.isInView(viewpoint, slot, sent(slot) != gone);
            Known known = bySlot[slot];
            if (known == null) {
                if (!isShown) {
                    continue;
                }
                known = new Known(slot, gone);
                bySlot[slot] = known;
            }
            known.wanted = isShown ? rows[slot] : gone;
            if (known.hasNews()) {
                news.add(known);
            }
        }
    }

    /** Returns false as soon as several overrun the room. */
    private boolean write(List<Known> inSlotOrder, boolean isAll, int number, long room) {
        bulletin.begin(isAll, inSlotOrder.size());
        for (Known known : inSlotOrder) {
            bulletin.add(known.slot, known.acknowledged, number - known.acknowledgedIn, known.wanted);
            if (bulletin.out.bitCount() > room && inSlotOrder.size() > 1) {
                return false;
            }
        }
        return true;
    }

    /** Each entity runs up a debt while it waits, so the least important still gets its turn. */
    private List<Known> writeMostPressing(Interest.Viewpoint viewpoint, int number, long room) {
        long[] queue = new long[news.size()];
        for (int i = 0; i < queue.length; i++) {
            Known known = news.get(i);
            known.debt += scene.interest.weight(viewpoint, known.slot)
                    * (known.wanted == known.sent ? WEIGHT_OF_A_REPEAT : 1);
            queue[i] = turn(i);
        }
        Arrays.sort(queue);
        BitWriter trial = bulletin.out;
        trial.truncate(0);
        int count = 0;
        for (; count < news.size() && trial.bitCount() + (long) count * LEAST_BITS_BEFORE_DELTAS < room; count++) {
            Known known = news.get((int) queue[count]);
            if (known.wanted != gone) {
                trial.append(scene.change(known.slot, known.acknowledged));
            }
        }
        // What goes before each entity's deltas depends on its neighbours, so the count is found by trying.
        for (count = Math.max(1, count); ; count -= 1 + count / 16) {
            List<Known> chosen = new ArrayList<>(count);
            for (int i = 0; i < queue.length; i++) {
                if (turn(i) <= queue[count - 1]) {
                    chosen.add(news.get(i));
                }
            }
            if (write(chosen, false, number, room)) {
                return chosen;
            }
        }
    }

    /** Sorts the most owed first, as a debt's bits rise with it, and then by the place in the news, its low half. */
    private long turn(int place) {
        return (long) -Float.floatToIntBits(news.get(place).debt) << Integer.SIZE | place;
    }
}
