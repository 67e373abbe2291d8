package dev.tickwork.logic;

/**
 * A leaf that may last many ticks. One object serves every agent, so it keeps what it must remember in the fields that
 * it declares through {@link LeafUse}, never in its own.
 */
@FunctionalInterface
public non-sealed interface Action extends Leaf {
    /** Asked first: if there is nothing to do, the action succeeds and disturbs nothing. */
    default boolean isDone(int slot) {
        return false;
    }

    /**
     * Asked next: if not, the action fails and disturbs nothing. If so, the action that it displaces is halted, so say
     * no here to whatever would make the first tick fail.
     */
    default boolean canStart(int slot) {
        return true;
    }

    /** Called before the first tick of each run. */
    default void start(int slot) {}

    Status tick(int slot);

    /** Called once if the action is cut off while running: displaced, its mind suspended, or its entity removed. */
    default void halt(int slot) {}

    /** A few words on how far it has got, which an inspector shows while it runs. It must change nothing. */
    default String describe(int slot) {
        return "";
    }
}
