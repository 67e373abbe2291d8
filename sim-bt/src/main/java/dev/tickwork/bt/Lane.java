package dev.tickwork.bt;

import static java.util.Objects.requireNonNull;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.Status;
import dev.tickwork.state.IntColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a tree in which one step runs at a time: the root's, and that of each composite's children, or of each child
 * where they run side by side. All that an agent stores for it is the number of that step.
 */
final class Lane {
    private final Trees trees;
    private final List<Step> steps;

    /** The composite whose children run here; null for the root's lane. */
    private final @Nullable Step owner;

    /** One more than the running step's number, so that a new mind's zero means none. */
    private final IntColumn column;

    Lane(Trees trees, List<Step> steps, @Nullable Step owner, IntColumn column) {
        this.trees = trees;
        this.steps = steps;
        this.owner = owner;
        this.column = column;
    }

    int running(int slot) {
        return column.get(slot) - 1;
    }

    Status run(int slot, Step step) {
        Action action = step.action;
        return action != null ? run(slot, step, action) : run(slot, step, requireNonNull(step.composite));
    }

    private Status run(int slot, Step step, Action action) {
        if (running(slot) != step.number) {
            if (action.isDone(slot)) {
                return Status.SUCCESS;
            }
            if (!action.canStart(slot)) {
                return Status.FAILURE;
            }
            makeWayFor(slot, step);
            column.set(slot, step.number + 1);
            action.start(slot);
        }
        Status status = requireNonNull(action.tick(slot), "an action must return a status");
        if (status != Status.RUNNING) {
            column.set(slot, 0);
        }
        return status;
    }

    /** A composite displaces nothing by being entered: only when an action starts in it, or it is left running. */
    private Status run(int slot, Step step, Composite composite) {
        boolean wasRunning = running(slot) == step.number;
        Status status;
        try {
            if (!wasRunning) {
                composite.start(slot);
            }
            status = requireNonNull(composite.tick(slot), "a composite must return a status");
        } catch (RuntimeException e) {
            if (!wasRunning) {
                // No lane knows of it yet, so a mind that is suspended for this would leave it running.
                stop(slot, step);
            }
            throw e;
        }
        if (status != Status.RUNNING) {
            step.haltChildren(slot);
            if (wasRunning) {
                column.set(slot, 0);
            }
        } else if (!wasRunning) {
            halt(slot);
            column.set(slot, step.number + 1);
        }
        return status;
    }

    /** Halts what runs in this lane and those around it, but for the composites that lead to the step. */
    private void makeWayFor(int slot, Step step) {
        if (running(slot) != step.number) {
            halt(slot);
        }
        if (owner != null) {
            requireNonNull(owner.lane).makeWayFor(slot, owner);
        }
    }

    void halt(int slot) {
        int running = running(slot);
        if (running >= 0) {
            column.set(slot, 0);
            stop(slot, steps.get(running));
        }
    }

    private void stop(int slot, Step step) {
        try {
            step.haltChildren(slot);
        } finally {
            haltItself(slot, step);
        }
    }

    private void haltItself(int slot, Step step) {
        try {
            if (step.action != null) {
                step.action.halt(slot);
            } else {
                requireNonNull(step.composite).halt(slot);
            }
        } catch (RuntimeException e) {
            throw step.blame(e);
        }
        TreeTrace trace = trees.tracer == null ? null : trees.tracer.listener;
        if (trace != null && step.row != null) {
            trace.halted(slot, step.row.node);
        }
    }
}
