package dev.tickwork.bt;

import dev.tickwork.logic.Status;

/**
 * A node that decides which of its children run. One object serves every agent, so it keeps what it must remember in
 * the fields that it declares through {@link CompositeUse}. Children still running when it ends are halted for it.
 */
@FunctionalInterface
public interface Composite {
    /** Called before the first tick of each run. */
    default void start(int slot) {}

    Status tick(int slot);

    /** Called if it is cut off while running, after its children have been halted. */
    default void halt(int slot) {}
}
