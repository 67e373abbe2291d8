package dev.tickwork.logic;

/** How an action, or a part of a tree, stands after a tick. */
public enum Status {
    SUCCESS,
    FAILURE,
    RUNNING
}
