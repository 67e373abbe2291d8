package dev.tickwork.bt;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Status;
import dev.tickwork.world.SimulationException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A leaf or composite of a compiled tree, and where to go after it. Steps are numbered in the tree's order. */
final class Step {
    /** The ends of a branch, which lie past every step. */
    static final Step SUCCEEDED = new Step(Status.SUCCESS);

    static final Step FAILED = new Step(Status.FAILURE);
    static final Step SKIPPED = new Step(Status.SKIPPED);
    private static final Step STILL_RUNNING = new Step(Status.RUNNING);

    /** A node that was compiled into jumps. It is kept only for traces. */
    static final class Frame {
        final OutlineRow row;
        final Flow flow;
        final @Nullable Frame parent;
        int end;

        Frame(OutlineRow row, Flow flow, @Nullable Frame parent) {
            this.row = row;
            this.flow = flow;
            this.parent = parent;
        }
    }

    final int number;

    /** Set for the ends alone. */
    final @Nullable Status outcome;

    final @Nullable Lane lane;

    /** Null for a test that belongs to the node around it, such as a guard's. */
    final @Nullable OutlineRow row;

    final List<Lane> childLanes = new ArrayList<>();
    private final @Nullable Frame frame;

    @Nullable
    Condition condition;

    @Nullable
    Action action;

    @Nullable
    Composite composite;

    Step onSuccess = this;
    Step onFailure = this;
    Step onSkip = this;

    /** Memory nodes that begin here resume further on while a step before this number is running. */
    private int resumesBefore;

    private Step[] resumeAt = {};

    Step(int number, Lane lane, @Nullable OutlineRow row, @Nullable Frame frame) {
        this.number = number;
        this.outcome = null;
        this.lane = lane;
        this.row = row;
        this.frame = frame;
    }

    private Step(Status outcome) {
        this.number = Integer.MAX_VALUE - 1;
        this.outcome = outcome;
        this.lane = null;
        this.row = null;
        this.frame = null;
    }

    /** Where to really begin, on coming to this step while a later one, or itself, is running. */
    Step resume(int running) {
        return running < resumesBefore ? resumeAt[running - number] : this;
    }

    /** Makes this the way into a memory node, given the way into each of its children and where the last ends. */
    void resumeAmong(List<Step> entries, int end) {
        Step[] table = new Step[end - number];
        for (int child = 0; child < entries.size(); child++) {
            Step entry = entries.get(child);
            for (int running = entry.number;
                    running < (child + 1 < entries.size() ? entries.get(child + 1).number : end);
                    running++) {
                table[running - number] = entry.resume(running);
            }
        }
        resumeAt = table;
        resumesBefore = end;
    }

    Step after(Status status) {
        return status == Status.RUNNING
                ? STILL_RUNNING
                : status == Status.SUCCESS ? onSuccess : status == Status.FAILURE ? onFailure : onSkip;
    }

    void haltChildren(int slot) {
        haltChildren(slot, 0);
    }

    /** One halt that throws must not keep the others from theirs. */
    private void haltChildren(int slot, int from) {
        if (from < childLanes.size()) {
            try {
                childLanes.get(from).halt(slot);
            } finally {
                haltChildren(slot, from + 1);
            }
        }
    }

    void reportOwn(Tracer trace, int slot, Status status) {
        if (row != null) {
            trace.ticked(slot, row, status);
        }
    }

    /** Reports each node around this step that the jump leaves. */
    void reportEnded(Tracer trace, int slot, Status own, Step next) {
        Status status = own;
        for (Frame left = frame; left != null && next.number >= left.end; left = left.parent) {
            status = left.flow.outcome(status);
            trace.ticked(slot, left.row, status);
        }
    }

    RuntimeException blame(RuntimeException cause) {
        Tree blamed = row != null ? row.node : frame != null ? frame.row.node : null;
        return blamed == null
                ? cause
                : SimulationException.in("node " + blamed.name() + " (" + blamed.place() + ")", cause);
    }
}
