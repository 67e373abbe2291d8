package dev.tickwork.grid;

import dev.tickwork.state.Component;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Who is near a point, among the entities of one component. Distances are between centres.
 *
 * <p>Answers always reflect the present positions and never depend on when the index was last sorted: entities that
 * moved since are set aside and checked one by one, until there are enough of them to make sorting cheaper.
 */
public final class Neighbours {
    /** A test of one entity on behalf of another. */
    @FunctionalInterface
    public interface Filter {
        boolean test(int slot, int other);
    }

    /**
     * Room for the work of a query. Threads may query at once if each has its own, after {@link #prepare}. Games do not
     * use it.
     */
    public static final class Scratch {
        private int[] found = {};
        private int count;
        private boolean isInUse;
        private @Nullable Scratch spare;

        /** A filter may make a query of its own, which must not write over the list being read. */
        private Scratch free() {
            if (!isInUse) {
                return this;
            }
            spare = spare == null ? new Scratch() : spare;
            return spare.free();
        }
    }

    private static final float BUCKET_SIDE = 4;

    final Component among;
    private final Space space;
    private final PointIndex index = new PointIndex();
    private final BitSet isSetAside = new BitSet();
    private int[] setAside = {};
    private int setAsideCount;
    private boolean sorted;
    private final Scratch own = new Scratch();

    Neighbours(Space space, Component among) {
        this.space = space;
        this.among = among;
    }

    /**
     * Fills a buffer with the slots within a radius, lowest first, as far as they fit.
     *
     * @return how many there are, which may be more than fit
     */
    public int find(float x, float y, float radius, int[] into) {
        return deliver(gather(x, y, radius, own), into);
    }

    /**
     * As {@link #find(float, float, float, int[])}, for those that pass a test, which saves sorting the rest. The test is
     * asked in no fixed order, so it must have no effect, roll no dice and leave this index alone.
     */
    public int find(float x, float y, float radius, IntPredicate test, int[] into) {
        Scratch near = gather(x, y, radius, own);
        int kept = 0;
        for (int i = 0; i < near.count; i++) {
            if (test.test(near.found[i])) {
                near.found[kept++] = near.found[i];
            }
        }
        near.count = kept;
        return deliver(near, into);
    }

    private static int deliver(Scratch near, int[] into) {
        Arrays.sort(near.found, 0, near.count);
        System.arraycopy(near.found, 0, into, 0, Math.min(near.count, into.length));
        return near.count;
    }

    /** How many are within a radius of an entity, not counting itself. */
    public int count(int slot, float radius) {
        int count = gather(space.x(slot), space.y(slot), radius, own).count;
        return count - (count > 0 && among.has(slot) ? 1 : 0);
    }

    /** The nearest other entity within a radius that passes a filter, the lowest slot among equals; or -1. */
    public int nearest(int slot, float radius, Filter filter) {
        return nearest(slot, radius, filter, own);
    }

    /** As {@link #nearest(int, float, Filter)}, for one of several threads. Games do not use it. */
    public int nearest(int slot, float radius, Filter filter, Scratch scratch) {
        // The search widens, so that a large radius costs nothing when the answer is close by.
        for (float reach = Math.min(radius, 2 * BUCKET_SIDE); ; reach = Math.min(radius, 2 * reach)) {
            Scratch near = gather(space.x(slot), space.y(slot), reach, scratch);
            boolean isLast = !(reach < radius) || near.count == among.size();
            near.isInUse = true;
            try {
                int best = space.nearest(slot, near.found, near.count, filter);
                if (best >= 0 || isLast) {
                    return best;
                }
            } finally {
                near.isInUse = false;
            }
        }
    }

    private Scratch gather(float x, float y, float radius, Scratch scratch) {
        Scratch near = scratch.free();
        near.count = 0;
        if (!(radius >= 0)) {
            return near;
        }
        prepare();
        if (near.found.length < index.size() + setAsideCount) {
            near.found = new int[index.size() + index.size() / 4 + setAside.length];
        }
        int[] found = near.found;
        int count = 0;
        for (int i = 0, ranks = index.find(x, y, radius, found); i < ranks; i++) {
            int slot = index.id(found[i]);
            if (setAsideCount == 0 || !isSetAside.get(slot)) {
                found[count++] = slot;
            }
        }
        for (int i = 0; i < setAsideCount; i++) {
            int slot = setAside[i];
            if (among.has(slot) && space.squaredDistance(slot, x, y) <= radius * radius) {
                found[count++] = slot;
            }
        }
        near.count = count;
        return near;
    }

    /**
     * Brings the index up to date, so that queries change nothing in it until an entity moves, joins or leaves. Games
     * do not use it.
     */
    public void prepare() {
        if (!sorted) {
            sort();
        }
    }

    private void sort() {
        index.clear();
        for (int slot = among.first(); slot >= 0; slot = among.after(slot)) {
            index.add(slot, space.x(slot), space.y(slot));
        }
        index.sort(BUCKET_SIDE);
        // Balances the cost of checking these on each query against that of sorting again.
        int room = 16 + 2 * (int) Math.sqrt(among.size());
        setAside = setAside.length < room ? new int[room + room / 2] : setAside;
        isSetAside.clear();
        setAsideCount = 0;
        sorted = true;
    }

    void moved(int slot) {
        if (sorted && among.has(slot)) {
            changed(slot);
        }
    }

    void changed(int slot) {
        if (!sorted || isSetAside.get(slot)) {
            return;
        }
        if (setAsideCount == setAside.length) {
            forget();
        } else {
            isSetAside.set(slot);
            setAside[setAsideCount++] = slot;
        }
    }

    boolean isSorted() {
        return sorted;
    }

    void forget() {
        sorted = false;
    }
}
