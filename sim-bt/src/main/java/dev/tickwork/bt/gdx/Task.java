package dev.tickwork.bt.gdx;

import com.google.common.collect.ImmutableList;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import java.util.List;
import java.util.stream.Collectors;

/** A node whose guards are still apart from it, since its parent decides when they are checked. */
record Task(List<Tree> guards, Tree node) {
    /** With its guards checked once, at the start of each run. */
    Tree guarded() {
        return all(ImmutableList.<Tree>builder().addAll(guards).add(node).build());
    }

    static List<Tree> guarded(List<Task> tasks) {
        return tasks.stream().map(Task::guarded).collect(Collectors.toList());
    }

    /** Its guards alone, as one node. */
    Tree condition() {
        return guards.isEmpty() ? Foreign.node("Succeed", node.place()) : all(guards);
    }

    private Tree all(List<Tree> nodes) {
        return nodes.size() == 1 ? nodes.get(0) : Foreign.node("MemorySequence", node.place(), nodes);
    }
}
