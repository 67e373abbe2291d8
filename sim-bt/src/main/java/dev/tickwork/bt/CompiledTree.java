package dev.tickwork.bt;

import static java.util.Objects.requireNonNull;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.Mind;
import dev.tickwork.logic.Status;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.SimulationException;

/** Runs a flattened tree. All that an agent needs to remember is which step is running. */
final class CompiledTree implements Mind {
    private final Step[] steps;

    /** One more than the running step's number, so that a new mind's zero means none. */
    private final IntColumn running;

    CompiledTree(Step[] steps, IntColumn running) {
        this.steps = steps;
        this.running = running;
    }

    @Override
    public void think(int slot) {
        int at = 0;
        while (at != Step.END) {
            Step step = steps[at];
            Status status = run(slot, at, step);
            if (status == Status.RUNNING) {
                return;
            }
            at = status == Status.SUCCESS ? step.onSuccess : step.onFailure;
            // Jumps only go forward, so one past the running step has ended its branch.
            if (running.get(slot) <= at) {
                halt(slot);
            }
        }
    }

    private Status run(int slot, int at, Step step) {
        try {
            Action action = step.action;
            if (action == null) {
                return requireNonNull(step.condition).test(slot) ? Status.SUCCESS : Status.FAILURE;
            }
            if (running.get(slot) != at + 1) {
                if (action.isDone(slot)) {
                    return Status.SUCCESS;
                }
                if (!action.canStart(slot)) {
                    return Status.FAILURE;
                }
                halt(slot);
                running.set(slot, at + 1);
                action.start(slot);
            }
            Status status = requireNonNull(action.tick(slot), "an action must return a status");
            if (status != Status.RUNNING) {
                running.set(slot, 0);
            }
            return status;
        } catch (RuntimeException e) {
            throw SimulationException.in(step.label, e);
        }
    }

    @Override
    public void halt(int slot) {
        int at = running.get(slot) - 1;
        if (at >= 0) {
            running.set(slot, 0);
            try {
                requireNonNull(steps[at].action).halt(slot);
            } catch (RuntimeException e) {
                throw SimulationException.in(steps[at].label, e);
            }
        }
    }
}
