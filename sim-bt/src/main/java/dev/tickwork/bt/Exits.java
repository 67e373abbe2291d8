package dev.tickwork.bt;

import dev.tickwork.logic.Status;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The jumps out of a compiled part that have no target yet, by how the part ends when they are taken. */
final class Exits {
    private final Map<Status, List<Consumer<Step>>> jumps = new EnumMap<>(Status.class);

    static Exits of(Step step) {
        Exits exits = new Exits();
        exits.on(Status.SUCCESS).add(target -> step.onSuccess = target);
        exits.on(Status.FAILURE).add(target -> step.onFailure = target);
        exits.on(Status.SKIPPED).add(target -> step.onSkip = target);
        return exits;
    }

    List<Consumer<Step>> on(Status status) {
        return jumps.computeIfAbsent(status, first -> new ArrayList<>());
    }

    /** Removes the jumps taken on a status, for the caller to aim. */
    List<Consumer<Step>> take(Status status) {
        List<Consumer<Step>> taken = on(status);
        jumps.remove(status);
        return taken;
    }

    /** Takes over the jumps that an inner part has left, each under the status that it gives the node around it. */
    void add(Exits inner, UnaryOperator<Status> outcome) {
        inner.jumps.forEach((status, some) -> on(outcome.apply(status)).addAll(some));
    }

    void endBranch() {
        on(Status.SUCCESS).forEach(jump -> jump.accept(Step.SUCCEEDED));
        on(Status.FAILURE).forEach(jump -> jump.accept(Step.FAILED));
        on(Status.SKIPPED).forEach(jump -> jump.accept(Step.SKIPPED));
    }
}
