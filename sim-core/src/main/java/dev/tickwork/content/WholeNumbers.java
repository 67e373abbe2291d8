package dev.tickwork.content;

import com.google.common.primitives.ImmutableIntArray;
import java.util.AbstractList;

/** A long list of unsigned 32-bit numbers, such as a map's tiles, at four bytes each. They share the list's place. */
final class WholeNumbers extends AbstractList<Value> {
    /** Shorter lists were likely typed by hand, and keep a place for each item. */
    static final int SHORTEST = 64;

    private final Place place;
    private final ImmutableIntArray numbers;

    WholeNumbers(Place place, ImmutableIntArray numbers) {
        this.place = place;
        this.numbers = numbers;
    }

    @Override
    public Value get(int index) {
        return new Value.Scalar(place, Integer.toUnsignedString(numbers.get(index)));
    }

    @Override
    public int size() {
        return numbers.length();
    }
}
