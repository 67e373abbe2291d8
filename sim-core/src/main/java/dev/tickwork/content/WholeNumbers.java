package dev.tickwork.content;

import static com.google.common.base.Preconditions.checkElementIndex;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/**
 * A long list of unsigned 32-bit numbers, such as a map's tiles, at four bytes each. They share the list's place. It is
 * kept in pages, so that growing never needs room for it twice.
 */
final class WholeNumbers extends AbstractList<Value> {
    /** Shorter lists were likely typed by hand, and keep a place for each item. */
    static final int SHORTEST = 64;

    private static final int PAGE = 64;

    private final Place place;
    private final List<int[]> pages = new ArrayList<>();
    private int[] last = {};
    private int size;

    WholeNumbers(Place place) {
        this.place = place;
    }

    /** For the reader, before it hands the list on. */
    void append(int number) {
        if (size % PAGE == 0) {
            last = new int[PAGE];
            pages.add(last);
        }
        last[size++ % PAGE] = number;
    }

    @Override
    public Value get(int index) {
        checkElementIndex(index, size);
        return new Value.Scalar(place, Integer.toUnsignedString(pages.get(index / PAGE)[index % PAGE]));
    }

    @Override
    public int size() {
        return size;
    }
}
