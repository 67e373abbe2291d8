package dev.tickwork.logic;

import dev.tickwork.state.EntityColumn;

/** An entity on the {@link Blackboard}, given and taken as a slot: -1 for none, or for one that has been removed. */
public final class EntityKey {
    final Shelf<EntityColumn> shelf;

    EntityKey(Shelf<EntityColumn> shelf) {
        this.shelf = shelf;
    }

    public int get(int slot) {
        return shelf.column(slot).slot(shelf.row(slot));
    }

    public void set(int slot, int other) {
        shelf.columnToWrite(slot).point(shelf.row(slot), other);
    }
}
