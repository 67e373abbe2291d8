package dev.tickwork.logic;

/** How an action, or a part of a tree, stands after a tick. */
public enum Status {
    SUCCESS,
    FAILURE,
    RUNNING,
    /** It did not apply: its parent goes on as if it were not there. */
    SKIPPED
}
