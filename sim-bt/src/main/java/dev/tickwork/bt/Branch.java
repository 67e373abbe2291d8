package dev.tickwork.bt;

import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Status;

/**
 * A child of a composite, with all below it, flattened into a run of steps. Sequences and selectors only decide which
 * step comes after which, so they are compiled into jumps and cost nothing here.
 */
public final class Branch {
    private final Trees trees;
    private final Lane lane;
    private final Step entry;

    /** One past the number of its last step. */
    private final int end;

    Branch(Trees trees, Lane lane, Step entry, int end) {
        this.trees = trees;
        this.lane = lane;
        this.entry = entry;
        this.end = end;
    }

    /** Runs it for one tick, going on with whatever was running in it. */
    public Status tick(int slot) {
        Tracer tracer = trees.tracer;
        Tracer trace = tracer != null && tracer.hears(slot) ? tracer : null;
        int running = runningStep(slot);
        Step step = entry;
        try {
            while (true) {
                step = step.resume(running);
                Condition condition = step.condition;
                Status status;
                Step next;
                if (condition == null) {
                    status = lane.run(slot, step);
                    if (status == Status.RUNNING && trace == null) {
                        return status;
                    }
                    next = step.after(status);
                    running = runningStep(slot);
                } else if (condition.test(slot)) {
                    status = Status.SUCCESS;
                    next = step.onSuccess;
                } else {
                    status = Status.FAILURE;
                    next = step.onFailure;
                }
                if (trace != null) {
                    step.reportOwn(trace, slot, status);
                }
                // Jumps only go forward, so one past the running step has ended its branch.
                if (next.number > running && status != Status.RUNNING) {
                    lane.halt(slot);
                    running = Integer.MAX_VALUE;
                }
                if (trace != null) {
                    step.reportEnded(trace, slot, status, next);
                }
                if (next.outcome != null) {
                    return next.outcome;
                }
                step = next;
            }
        } catch (RuntimeException e) {
            throw step.blame(e);
        }
    }

    public boolean isRunning(int slot) {
        return runningStep(slot) != Integer.MAX_VALUE;
    }

    /** Halts whatever is running in it, if anything is. */
    public void halt(int slot) {
        if (isRunning(slot)) {
            lane.halt(slot);
        }
    }

    /** The lane may be busy in a sibling, which is none of this branch's business. */
    private int runningStep(int slot) {
        int running = lane.running(slot);
        return running >= entry.number && running < end ? running : Integer.MAX_VALUE;
    }
}
