package dev.tickwork.smartobjects;

import dev.tickwork.state.Component;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Lists the objects of an offer that have a place free, without visiting those that are full. It is a cache: a bit for
 * each full object, worked out when an offer is first asked about and kept up from then on.
 */
final class Vacancies {
    /** What {@link #list} found, lowest slot first. */
    int[] objects = {};

    int count;

    private final Places places;
    /** By the index of the offer. */
    private long[][] full = {};

    private final BitSet isKnown = new BitSet();

    Vacancies(Places places) {
        this.places = places;
    }

    /** Lists those that are among some entities. Gives up, and is false, if there are more than {@code most}. */
    boolean list(Interaction offer, Component among, int most) {
        if (!isKnown.get(offer.index())) {
            learn(offer);
        }
        if (objects.length < most) {
            objects = new int[2 * most];
        }
        Component all = offer.kind.objects();
        long[] taken = full[offer.index()];
        count = 0;
        for (int word = all.first() / Long.SIZE, last = (all.extent() - 1) / Long.SIZE; word <= last; word++) {
            long vacant = all.word(word) & among.word(word) & (word < taken.length ? ~taken[word] : -1L);
            for (; vacant != 0; vacant &= vacant - 1) {
                if (count == most) {
                    return false;
                }
                objects[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(vacant);
            }
        }
        return true;
    }

    /** For after a claim or a release. It may touch all the object's offers, as they share its use points. */
    void changed(int object, Offers.Kind kind) {
        for (int i = 0; i < kind.offers().size(); i++) {
            if (isKnown.get(kind.offers().get(i).index())) {
                note(object, kind.offers().get(i));
            }
        }
    }

    void forget() {
        isKnown.clear();
    }

    private void learn(Interaction offer) {
        while (full.length <= offer.index()) {
            full = Arrays.copyOf(full, full.length + 1);
            full[full.length - 1] = new long[0];
        }
        Arrays.fill(full[offer.index()], 0);
        Component all = offer.kind.objects();
        for (int object = all.first(); object >= 0; object = all.after(object)) {
            note(object, offer);
        }
        isKnown.set(offer.index());
    }

    private void note(int object, Interaction offer) {
        int word = object / Long.SIZE;
        long[] taken = full[offer.index()];
        if (word >= taken.length) {
            taken = Arrays.copyOf(taken, word + word / 8 + 1);
            full[offer.index()] = taken;
        }
        taken[word] = places.free(object, offer) < 1 ? taken[word] | 1L << object : taken[word] & ~(1L << object);
    }
}
