package dev.tickwork.bt;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One use of a node in a compiled tree, as a line of the outline that an inspector shows. */
final class OutlineRow {
    private static final int LONGEST_DETAIL = 80;

    final Tree node;
    final @Nullable OutlineRow parent;
    /** Its position in the outline, which is depth first. */
    final int index;

    final int depth;
    /** Null for a node that was compiled into jumps. */
    @Nullable
    Step step;
    /** How it ran for the selected agent, in the thought of that number. */
    @Nullable
    Status status;

    long thought;

    /** The node as the tree names it, which differs where this is a prefab's own meaning of a leaf. */
    private Tree written;

    private IntPredicate applies = slot -> true;

    OutlineRow(Tree node, @Nullable OutlineRow parent, int index) {
        this.node = node;
        this.written = node;
        this.parent = parent;
        this.index = index;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** Makes this what a leaf means for some agents alone. */
    void standFor(Tree leaf, IntPredicate agents) {
        written = leaf;
        applies = agents;
    }

    boolean appliesTo(int slot) {
        return applies.test(slot) && (parent == null || parent.appliesTo(slot));
    }

    /** Whether its own step is running, by the stored state alone. */
    boolean isRunning(int slot) {
        return step != null && requireNonNull(step.lane).running(slot) == step.number;
    }

    String name() {
        return written.name();
    }

    /** Its class if its name hides that, its parameters, and what a running action has to add. */
    String detail(int slot) {
        List<String> parts = new ArrayList<>();
        if (!node.is(name())) {
            parts.add(node.type());
        }
        (node.parameters().isEmpty() ? written : node)
                .parameters()
                .forEach((key, given) -> parts.add(key + " "
                        + (given.value() instanceof Number number
                                ? Wording.number(number.floatValue())
                                : given.value())));
        if (step != null && step.action != null && isRunning(slot)) {
            parts.add(step.action.describe(slot));
        }
        parts.remove("");
        return Ascii.truncate(String.join(", ", parts), LONGEST_DETAIL, "...");
    }
}
