package dev.tickwork.logic;

import dev.tickwork.state.IntColumn;

/** True or false, on the {@link Blackboard}. */
public final class FlagKey {
    final Shelf<IntColumn> shelf;
    private final boolean initial;

    FlagKey(Shelf<IntColumn> shelf, boolean initial) {
        this.shelf = shelf;
        this.initial = initial;
    }

    public boolean get(int slot) {
        return shelf.isWritten(slot) ? shelf.column(slot).get(shelf.row(slot)) != 0 : initial;
    }

    public void set(int slot, boolean value) {
        shelf.columnToWrite(slot).set(shelf.row(slot), value ? 1 : 0);
    }
}
