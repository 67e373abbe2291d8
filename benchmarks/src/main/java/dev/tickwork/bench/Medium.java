package dev.tickwork.bench;

/** What a state is kept in, to be brought back later. */
public enum Medium {
    SNAPSHOT,
    SAVE,
    COMPRESSED
}
