package dev.tickwork.logic;

import dev.tickwork.state.FloatColumn;

/** A number on the {@link Blackboard}. */
public final class NumberKey {
    final Shelf<FloatColumn> shelf;
    private final float initial;

    NumberKey(Shelf<FloatColumn> shelf, float initial) {
        this.shelf = shelf;
        this.initial = initial;
    }

    public float get(int slot) {
        return shelf.isWritten(slot) ? shelf.column(slot).get(shelf.row(slot)) : initial;
    }

    public void set(int slot, float value) {
        shelf.columnToWrite(slot).set(shelf.row(slot), value);
    }
}
