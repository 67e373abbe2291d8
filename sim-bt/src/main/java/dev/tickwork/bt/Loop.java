package dev.tickwork.bt;

import dev.tickwork.content.Node;
import dev.tickwork.logic.Status;
import dev.tickwork.state.IntColumn;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs its child again and again: {@code Repeat}, {@code Retry} and {@code Until}. */
final class Loop implements Composite {
    private static final int ENDLESS = -1;
    private static final int USUAL_STARTS = 1000;

    private final Trees trees;
    private final Branch child;
    private final IntUnaryOperator times;
    private final int perTick;
    private final @Nullable Status stopsOn;
    private final Status onStopping;
    private final IntColumn left;

    /** It ends with {@code onStopping} when the child ends with {@code stopsOn}, and the other way when out of times. */
    Loop(Trees trees, CompositeUse use, @Nullable Node times, @Nullable Status stopsOn, Status onStopping) {
        Node given = times != null && times.isPresent() ? times : null;
        this.trees = trees;
        this.child = use.child();
        this.times = given == null ? slot -> ENDLESS : Spans.count(trees.setup, given);
        this.perTick = use.get("perTick").or(given == null ? 1 : USUAL_STARTS).integer(1, Trees.STARTS_PER_THOUGHT);
        this.stopsOn = stopsOn;
        this.onStopping = onStopping;
        this.left = use.intField();
    }

    @Override
    public void start(int slot) {
        left.set(slot, times.applyAsInt(slot));
    }

    @Override
    public Status tick(int slot) {
        for (int starts = 0; left.get(slot) != 0; ) {
            if (!child.isRunning(slot) && (starts++ == perTick || trees.startsLeft-- <= 0)) {
                return Status.RUNNING;
            }
            Status status = child.tick(slot);
            if (status == Status.RUNNING || status == Status.SKIPPED) {
                return status;
            }
            if (status == stopsOn) {
                return onStopping;
            }
            left.add(slot, left.get(slot) == ENDLESS ? 0 : -1);
        }
        return onStopping == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
    }
}
