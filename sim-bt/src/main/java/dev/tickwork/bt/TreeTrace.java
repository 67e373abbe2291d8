package dev.tickwork.bt;

import dev.tickwork.logic.Status;

/** Hears how trees run. It is called in the middle of a tick, and must change nothing. */
@FunctionalInterface
public interface TreeTrace {
    /** A node has done its part of this tick. Children come before their parent, so the root is last. */
    void ticked(int slot, Tree node, Status status);

    /** A running action or composite was cut off. Sequences and the like, which hold no state, are never halted. */
    default void halted(int slot, Tree node) {}
}
