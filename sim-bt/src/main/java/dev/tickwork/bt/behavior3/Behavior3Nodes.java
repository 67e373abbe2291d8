package dev.tickwork.bt.behavior3;

import dev.tickwork.bt.Branch;
import dev.tickwork.bt.Composite;
import dev.tickwork.bt.CompositeUse;
import dev.tickwork.bt.Trees;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;

/** The nodes of behavior3 that none of ours behaves like. */
public final class Behavior3Nodes {
    static final String PREFIX = "b3.";
    static final String ERROR = PREFIX + "Error";
    static final String LIMITER = PREFIX + "Limiter";
    static final String REPEATER = PREFIX + "Repeater";

    private Behavior3Nodes() {}

    public static void install(Setup setup) {
        Trees trees = setup.require(Trees.class);
        trees.composite(LIMITER, Behavior3Nodes::limiter);
        trees.composite(REPEATER, Behavior3Nodes::repeater);
        // No parent in behavior3 handles an error, and here it is an exception that passes them all.
        trees.composite(ERROR, use -> slot -> {
            throw new IllegalStateException("the tree reached an Error node");
        });
    }

    /** Lets its child end so many times in the mind's life, and then fails without it. */
    private static Composite limiter(CompositeUse use) {
        Branch child = use.child();
        int times = use.get("times").or(1).integer(1, Integer.MAX_VALUE);
        IntColumn ended = use.intField();
        return slot -> ended.get(slot) < times ? counted(child, ended, slot) : Status.FAILURE;
    }

    /** Runs its child so many times whatever the results, and ends as the last run does. */
    private static Composite repeater(CompositeUse use) {
        Branch child = use.child();
        int times = use.get("times").or(1).integer(1, Integer.MAX_VALUE);
        IntColumn ended = use.intField();
        return new Composite() {
            @Override
            public void start(int slot) {
                ended.set(slot, 0);
            }

            @Override
            public Status tick(int slot) {
                while (true) {
                    int before = ended.get(slot);
                    Status status = counted(child, ended, slot);
                    if (ended.get(slot) == before || ended.get(slot) == times) {
                        return status;
                    }
                }
            }
        };
    }

    private static Status counted(Branch child, IntColumn ended, int slot) {
        Status status = child.tick(slot);
        ended.add(slot, status == Status.SUCCESS || status == Status.FAILURE ? 1 : 0);
        return status;
    }
}
