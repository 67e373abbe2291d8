package dev.tickwork.bt.foreign;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;

/** Stops the reading of one tree as soon as it passes a limit. The compiler counts again, with subtrees expanded. */
public final class NodeCount {
    public static final int MAX_NODES = 10_000;
    public static final int MAX_DEPTH = 200;

    private int nodes;

    /** Counts a node that has this many above it. */
    public void add(Place place, int depth) {
        if (depth >= MAX_DEPTH) {
            throw new ContentException(place, "the tree is nested deeper than the limit of " + MAX_DEPTH);
        }
        if (++nodes > MAX_NODES) {
            throw new ContentException(place, "the tree has more than the limit of " + MAX_NODES + " nodes");
        }
    }
}
