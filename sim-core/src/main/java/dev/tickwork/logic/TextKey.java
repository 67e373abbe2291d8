package dev.tickwork.logic;

import dev.tickwork.state.ValueColumn;

/** A string on the {@link Blackboard}. */
public final class TextKey {
    final Shelf<ValueColumn<String>> shelf;
    private final String initial;

    TextKey(Shelf<ValueColumn<String>> shelf, String initial) {
        this.shelf = shelf;
        this.initial = initial;
    }

    public String get(int slot) {
        String text = shelf.column(slot).get(shelf.row(slot));
        return text == null ? initial : text;
    }

    /** Allocates only if the value changes. */
    public void set(int slot, String value) {
        if (!value.equals(shelf.column(slot).get(shelf.row(slot)))) {
            shelf.columnToWrite(slot).set(shelf.row(slot), value);
        }
    }
}
