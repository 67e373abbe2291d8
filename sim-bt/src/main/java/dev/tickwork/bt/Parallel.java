package dev.tickwork.bt;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Status;
import dev.tickwork.state.LongColumn;

/** Runs its children side by side until enough of them have succeeded or failed. */
final class Parallel implements Composite {
    private final Branch[] children;
    private final int successesNeeded;
    private final int failuresNeeded;
    private final boolean restarts;

    /** A bit for each child. One that was skipped is in both. */
    private final LongColumn succeeded;

    private final LongColumn failed;

    Parallel(CompositeUse use) {
        children = use.parallelChildren(1, CompositeUse.MOST_TRACKED).toArray(new Branch[0]);
        successesNeeded = count(use.get("success").or("all"));
        failuresNeeded = count(use.get("failure").or(1));
        restarts = use.get("restart").or(false).flag();
        succeeded = use.longField();
        failed = use.longField();
    }

    private int count(Node node) {
        return node.isText() && Names.fold(node.text()).equals("all")
                ? children.length
                : node.integer(1, children.length);
    }

    @Override
    public void start(int slot) {
        succeeded.set(slot, 0);
        failed.set(slot, 0);
    }

    @Override
    public Status tick(int slot) {
        long good = restarts ? 0 : succeeded.get(slot);
        long bad = restarts ? 0 : failed.get(slot);
        for (int i = 0; i < children.length; i++) {
            if (((good | bad) >>> i & 1) == 0) {
                Status status = children[i].tick(slot);
                good |= status == Status.SUCCESS || status == Status.SKIPPED ? 1L << i : 0;
                bad |= status == Status.FAILURE || status == Status.SKIPPED ? 1L << i : 0;
                Status verdict = judge(good, bad);
                if (verdict != Status.RUNNING) {
                    return verdict;
                }
            }
        }
        succeeded.set(slot, good);
        failed.set(slot, bad);
        return Status.RUNNING;
    }

    /** No count asks for more children than are left once the skipped ones are taken away. */
    private Status judge(long good, long bad) {
        int present = children.length - Long.bitCount(good & bad);
        if (present == 0) {
            return Status.SKIPPED;
        }
        if (Long.bitCount(good & ~bad) >= Math.min(successesNeeded, present)) {
            return Status.SUCCESS;
        }
        boolean allEnded = Long.bitCount(good | bad) == children.length;
        return allEnded || Long.bitCount(bad & ~good) >= Math.min(failuresNeeded, present)
                ? Status.FAILURE
                : Status.RUNNING;
    }
}
