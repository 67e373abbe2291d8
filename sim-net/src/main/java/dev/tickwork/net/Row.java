package dev.tickwork.net;

import dev.tickwork.state.Entity;

/**
 * What is sent of one entity at one time. Immutable, so one row serves all clients, and an entity or a part of it that
 * has not changed keeps the same object.
 */
final class Row {
    static final int GENERATION = 0;
    static final int PREFAB = 1;

    /** A count of teleports, across which nothing is drawn. */
    static final int JUMPS = 2;

    /** Only in an owner's row. */
    static final int SLOT = 3;

    static final int FIXED_WORDS = 4;

    /** What changes all the time, starting with x and y. */
    final int[] lively;

    /** What seldom does, starting with the words above. */
    final int[] steady;

    /** The encoded objects; empty for null. */
    final byte[][] values;

    Row(int[] lively, int[] steady, byte[][] values) {
        this.lively = lively;
        this.steady = steady;
        this.values = values;
    }

    boolean isGone() {
        return steady[GENERATION] == 0;
    }

    /** The handle of this row's entity, which lies in that slot. */
    long entity(int slot) {
        return Entity.of(slot, steady[GENERATION]);
    }

    /** The slot of the entity in an owner's row, or -1 if it is gone. */
    int ownSlot() {
        return isGone() ? -1 : steady[SLOT];
    }

    /** Whether an entity moved from this row to that, and neither jumped nor gave its slot to another. */
    boolean leadsTo(Row next) {
        return steady[GENERATION] == next.steady[GENERATION]
                && steady[JUMPS] == next.steady[JUMPS]
                && steady[SLOT] == next.steady[SLOT];
    }
}
