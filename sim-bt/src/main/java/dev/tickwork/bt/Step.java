package dev.tickwork.bt;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Leaf;
import org.jspecify.annotations.Nullable;

/** One leaf of a compiled tree, and where to go after it. Steps are numbered in the tree's order. */
final class Step {
    /** Past every step: the tick is over. */
    static final int END = Integer.MAX_VALUE;

    /** What errors call it. */
    final String label;

    final @Nullable Condition condition;
    final @Nullable Action action;
    int onSuccess = END;
    int onFailure = END;

    Step(String label, Leaf leaf) {
        this.label = label;
        this.condition = leaf instanceof Condition test ? test : null;
        this.action = leaf instanceof Action lasting ? lasting : null;
    }
}
