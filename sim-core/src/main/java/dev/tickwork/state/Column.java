package dev.tickwork.state;

import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One named value for each entity of a component, indexed by slot.
 *
 * <p>Reading an entity that lacks the component gives zero or null. Writing to one throws.
 */
public abstract sealed class Column permits WordColumn, ValueColumn {
    final Component owner;
    final long nameHash;
    final String ownName;

    Column(Component owner, String name) {
        this.owner = owner;
        this.ownName = name;
        this.nameHash = Mix.of(owner.name() + "." + name);
    }

    /** The component's name, a dot and the column's own. */
    public final String name() {
        return owner.name() + "." + ownName;
    }

    public final Component component() {
        return owner;
    }

    /** An entity's value as text, for people. */
    public final String describe(int slot) {
        return owner.has(slot) ? describe(data(), slot) : "absent";
    }

    final void checkWritable(int slot) {
        if (!owner.has(slot) || owner.store.locked) {
            throw refusal(slot);
        }
    }

    private IllegalStateException refusal(int slot) {
        owner.store.checkUnlocked(this);
        return new IllegalStateException(
                "cannot write " + name() + ": entity " + owner.store.describe(slot) + " has no " + owner.name());
    }

    /** Copies the values of some slots, run by run, to an array with no gaps. */
    final <A> A gather(BitSet slots, A into) {
        forRuns(slots, (live, packed, length) -> System.arraycopy(data(), live, into, packed, length));
        return into;
    }

    /** The reverse of {@link #gather}. */
    final void scatter(Object from, BitSet slots) {
        forRuns(slots, (live, packed, length) -> System.arraycopy(from, packed, data(), live, length));
    }

    private interface Run {
        void copy(int live, int packed, int length);
    }

    private void forRuns(BitSet slots, Run run) {
        int width = width();
        for (int start = slots.nextSetBit(0), done = 0; start >= 0; ) {
            int end = slots.nextClearBit(start);
            run.copy(start * width, done * width, (end - start) * width);
            done += end - start;
            start = slots.nextSetBit(end);
        }
    }

    abstract ColumnType type();

    /** Elements of {@link #data} for each slot. */
    abstract int width();

    abstract Image.Field encode(BitSet holders);

    /** What to {@link #scatter} for a field of this type and width. */
    abstract Object decode(Image.Field field) throws IOException;

    /** The live array. */
    abstract Object data();

    abstract void reserve(int slots);

    abstract void initialise(int slot);

    abstract void clear(int slot);

    abstract void clear(int fromSlot, int toSlot);

    /** Copies the first slots into the buffer, or into a new one if it is missing or too small. */
    abstract Object copy(@Nullable Object buffer, int slots);

    abstract void paste(Object buffer, int slots);

    abstract long hash(int slots);

    abstract boolean same(Object data, Object other, int slot);

    abstract String describe(Object data, int slot);

    /** A hash of what a copy of this column means, beyond its name. */
    abstract long layout();

    @Override
    public final String toString() {
        return name();
    }
}
