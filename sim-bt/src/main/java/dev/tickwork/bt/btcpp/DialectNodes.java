package dev.tickwork.bt.btcpp;

import dev.tickwork.bt.Branch;
import dev.tickwork.bt.Composite;
import dev.tickwork.bt.CompositeUse;
import dev.tickwork.bt.Trees;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Expression.Truth;
import dev.tickwork.logic.Expressions;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import org.jspecify.annotations.Nullable;

/** The nodes of BehaviorTree.CPP that no shape of ours behaves as. */
public final class DialectNodes {
    static final String IF_THEN_ELSE = "BtCppIfThenElse";
    static final String SEQUENCE_WITH_MEMORY = "BtCppSequenceWithMemory";
    static final String PARALLEL = "BtCppParallel";
    static final String PARALLEL_ALL = "BtCppParallelAll";
    static final String LOOP = "BtCppLoop";
    static final String ON_HALTED = "BtCppOnHalted";

    private DialectNodes() {}

    public static void install(Setup setup) {
        Trees trees = setup.require(Trees.class);
        Expressions language = setup.expressions();
        trees.composite(IF_THEN_ELSE, DialectNodes::ifThenElse);
        trees.composite(SEQUENCE_WITH_MEMORY, DialectNodes::sequenceWithMemory);
        trees.composite(PARALLEL, use -> new Parallel(use, language, language.amount(use.get("success"))));
        trees.composite(PARALLEL_ALL, use -> new Parallel(use, language, null));
        trees.composite(LOOP, use -> loop(use, language));
        trees.composite(ON_HALTED, use -> onHalted(use.child(), language.effect(use.get("do"))));
    }

    /** A negative count is taken from the end: -1 is all the children. */
    static int threshold(int count, int children) {
        return count < 0 ? Math.max(0, children + count + 1) : count;
    }

    private static Composite ifThenElse(CompositeUse use) {
        Branch[] children = use.children(3, 3).toArray(new Branch[0]);
        return slot -> {
            if (children[1].isRunning(slot) || children[2].isRunning(slot)) {
                return children[children[1].isRunning(slot) ? 1 : 2].tick(slot);
            }
            Status test = children[0].tick(slot);
            return test == Status.SUCCESS || test == Status.FAILURE
                    ? children[test == Status.SUCCESS ? 1 : 2].tick(slot)
                    : test;
        };
    }

    /** Keeps its place through failures and halts, until the last child has succeeded. */
    private static Composite sequenceWithMemory(CompositeUse use) {
        Branch[] children = use.children(1, Integer.MAX_VALUE).toArray(new Branch[0]);
        IntColumn next = use.intField();
        return slot -> {
            boolean allSkipped = next.get(slot) == 0 && !children[0].isRunning(slot);
            for (; next.get(slot) < children.length; next.add(slot, 1)) {
                Status status = children[next.get(slot)].tick(slot);
                if (status == Status.RUNNING || status == Status.FAILURE) {
                    return status;
                }
                allSkipped &= status == Status.SKIPPED;
            }
            next.set(slot, 0);
            return allSkipped ? Status.SKIPPED : Status.SUCCESS;
        };
    }

    /** Runs its child once after each of its steps, starting at most one in a tick. */
    private static Composite loop(CompositeUse use, Expressions language) {
        Branch child = use.child();
        Truth[] steps = use.get("steps").items().stream().map(language::effect).toArray(Truth[]::new);
        Status atEnd = use.get("then").oneOf(new Status[] {Status.SUCCESS, Status.FAILURE, Status.SKIPPED});
        IntColumn next = use.intField();
        return new Composite() {
            @Override
            public void start(int slot) {
                next.set(slot, 0);
            }

            @Override
            public Status tick(int slot) {
                if (!child.isRunning(slot)) {
                    if (next.get(slot) == steps.length) {
                        return atEnd;
                    }
                    steps[next.get(slot)].test(slot, -1);
                    next.add(slot, 1);
                }
                return child.tick(slot) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
            }
        };
    }

    private static Composite onHalted(Branch child, Truth script) {
        return new Composite() {
            @Override
            public Status tick(int slot) {
                return child.tick(slot);
            }

            @Override
            public void halt(int slot) {
                script.test(slot, -1);
            }
        };
    }

    /** Unlike ours, it asks a skipped child again on each tick, and reads its counts on each tick. */
    private static final class Parallel implements Composite {
        private final Branch[] children;
        private final Amount failures;
        private final LongColumn succeeded;
        private final LongColumn failed;

        /** Null if it waits for every child before it decides. */
        private final @Nullable Amount successes;

        Parallel(CompositeUse use, Expressions language, @Nullable Amount successes) {
            this.children = use.parallelChildren(1, Long.SIZE).toArray(new Branch[0]);
            this.successes = successes;
            this.failures = language.amount(use.get("failure"));
            this.succeeded = use.longField();
            this.failed = use.longField();
        }

        @Override
        public void start(int slot) {
            succeeded.set(slot, 0);
            failed.set(slot, 0);
        }

        @Override
        public Status tick(int slot) {
            int wanted = successes == null ? 0 : (int) successes.get(slot, -1);
            int needed = threshold(wanted, children.length);
            int tooMany = threshold((int) failures.get(slot, -1), children.length);
            int skipped = 0;
            for (int i = 0; i < children.length; i++) {
                skipped += tickUnlessEnded(i, slot) == Status.SKIPPED ? 1 : 0;
                if (successes != null) {
                    // Skipped children count as successes only towards a count that is taken from the end.
                    if (count(succeeded, slot) + (wanted < 0 ? skipped : 0) >= needed) {
                        return Status.SUCCESS;
                    }
                    if (count(failed, slot) == tooMany || children.length - count(failed, slot) < needed) {
                        return Status.FAILURE;
                    }
                }
            }
            if (skipped == children.length) {
                return Status.SKIPPED;
            }
            if (successes != null || skipped + count(succeeded, slot) + count(failed, slot) < children.length) {
                return Status.RUNNING;
            }
            return count(failed, slot) >= tooMany ? Status.FAILURE : Status.SUCCESS;
        }

        private @Nullable Status tickUnlessEnded(int child, int slot) {
            long bit = 1L << child;
            if (((succeeded.get(slot) | failed.get(slot)) & bit) != 0) {
                return null;
            }
            Status status = children[child].tick(slot);
            if (status == Status.SUCCESS || status == Status.FAILURE) {
                LongColumn ended = status == Status.SUCCESS ? succeeded : failed;
                ended.set(slot, ended.get(slot) | bit);
            }
            return status;
        }

        private static int count(LongColumn bits, int slot) {
            return Long.bitCount(bits.get(slot));
        }
    }
}
