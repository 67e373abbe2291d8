package dev.tickwork.state;

/** For each entity, the handle of another, which may since have been removed. */
public final class EntityColumn extends PairColumn {
    EntityColumn(Component owner, String name) {
        super(owner, name, ColumnType.ENTITY);
    }

    /** The slot of the entity referred to, or -1 if there is none or it was removed. */
    public int slot(int slot) {
        return owner.store.find(get(slot));
    }

    /** Refers to the entity in another slot, or to none for -1. */
    public void point(int slot, int other) {
        set(slot, owner.store.handle(other));
    }

    @Override
    String describe(Object data, int slot) {
        return Entity.describe(pair((int[]) data, slot));
    }
}
