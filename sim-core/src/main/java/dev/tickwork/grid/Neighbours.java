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

    private static final float BUCKET_SIDE = 4;

    final Component among;
    private final Space space;
    private final PointIndex index = new PointIndex();
    private final BitSet isSetAside = new BitSet();
    private int[] setAside = {};
    private int setAsideCount;
    private boolean sorted;
    private int[] found = new int[16];
    private int @Nullable [] spare;
    private int foundCount;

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
        gather(x, y, radius);
        return deliver(into);
    }

    /**
     * As {@link #find(float, float, float, int[])}, for those that pass a test, which saves sorting the rest. The test is
     * asked in no fixed order, so it must have no effect, roll no dice and leave this index alone.
     */
    public int find(float x, float y, float radius, IntPredicate test, int[] into) {
        gather(x, y, radius);
        int kept = 0;
        for (int i = 0; i < foundCount; i++) {
            if (test.test(found[i])) {
                found[kept++] = found[i];
            }
        }
        foundCount = kept;
        return deliver(into);
    }

    private int deliver(int[] into) {
        Arrays.sort(found, 0, foundCount);
        System.arraycopy(found, 0, into, 0, Math.min(foundCount, into.length));
        return foundCount;
    }

    /** How many are within a radius of an entity, not counting itself. */
    public int count(int slot, float radius) {
        gather(space.x(slot), space.y(slot), radius);
        return foundCount - (foundCount > 0 && among.has(slot) ? 1 : 0);
    }

    /** The nearest other entity within a radius that passes a filter, the lowest slot among equals; or -1. */
    public int nearest(int slot, float radius, Filter filter) {
        // The search widens, so that a large radius costs nothing when the answer is close by.
        for (float reach = Math.min(radius, 2 * BUCKET_SIDE); ; reach = Math.min(radius, 2 * reach)) {
            gather(space.x(slot), space.y(slot), reach);
            boolean isLast = !(reach < radius) || foundCount == among.size();
            int best = nearestFound(slot, filter);
            if (best >= 0 || isLast) {
                return best;
            }
        }
    }

    private int nearestFound(int slot, Filter filter) {
        float x = space.x(slot);
        float y = space.y(slot);
        // The filter may query this index too, and must not write over the list being read.
        int[] candidates = found;
        int count = foundCount;
        found = spare == null ? new int[candidates.length] : spare;
        spare = null;
        int best = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            int other = candidates[i];
            float squared = squared(space.x(other) - x, space.y(other) - y);
            if ((squared < least || (squared == least && other < best)) && other != slot && filter.test(slot, other)) {
                least = squared;
                best = other;
            }
        }
        spare = candidates;
        return best;
    }

    private void gather(float x, float y, float radius) {
        foundCount = 0;
        if (!(radius >= 0)) {
            return;
        }
        float reach = radius * radius;
        if (!sorted) {
            sort();
        }
        if (found.length < index.size() + setAsideCount) {
            found = new int[index.size() + index.size() / 4 + setAside.length];
        }
        for (int i = 0, count = index.find(x, y, radius, found); i < count; i++) {
            int slot = index.id(found[i]);
            if (setAsideCount == 0 || !isSetAside.get(slot)) {
                found[foundCount++] = slot;
            }
        }
        for (int i = 0; i < setAsideCount; i++) {
            int slot = setAside[i];
            if (among.has(slot) && squared(space.x(slot) - x, space.y(slot) - y) <= reach) {
                found[foundCount++] = slot;
            }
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

    private static float squared(float dx, float dy) {
        return dx * dx + dy * dy;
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

    void forget() {
        sorted = false;
    }
}
