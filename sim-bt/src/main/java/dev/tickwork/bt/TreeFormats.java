package dev.tickwork.bt;

import dev.tickwork.content.Node;

/** Reads a tree that is written in place, or in a file of any format that we know. */
public final class TreeFormats {
    private TreeFormats() {}

    /** Faults are recorded in the content; the tree that comes back with them has an empty type where they lie. */
    public static Tree read(Node entry) {
        return Tree.read(entry);
    }
}
