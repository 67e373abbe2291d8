package dev.tickwork.bt;

import com.google.common.collect.ImmutableList;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Leaf;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Mind;
import dev.tickwork.logic.MindFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Flattens a tree into its leaves. A selector or sequence only decides which leaf comes after which, so it is compiled
 * into their jumps and costs nothing at run time.
 */
final class TreeCompiler {
    /** The jumps of a finished part that still lack a target, by the outcome that takes them. */
    private record Exits(List<IntConsumer> success, List<IntConsumer> failure) {}

    private final Catalog<Function<LeafUse, ? extends Leaf>> leaves;
    private final MindFields fields;
    private final List<Step> steps = new ArrayList<>();

    TreeCompiler(Catalog<Function<LeafUse, ? extends Leaf>> leaves, MindFields fields) {
        this.leaves = leaves;
        this.fields = fields;
    }

    Mind compile(Node root) {
        emit(root);
        return new CompiledTree(steps.toArray(new Step[0]), fields.nextInt());
    }

    private Exits emit(Node node) {
        Node type = node.get("class");
        String name = node.get("name").or(type.text()).text();
        return switch (Names.fold(type.text())) {
            case "sequence" -> chain(node, true);
            case "selector" -> chain(node, false);
            default -> leaf(node, type, name);
        };
    }

    /** Each child leads to the next on one outcome, and leaves the whole chain on the other. */
    private Exits chain(Node node, boolean isSequence) {
        List<Node> children = node.get("children").items();
        if (children.isEmpty()) {
            node.fault("a " + node.get("class").text() + " needs \"children\": a list of one or more nodes");
        }
        List<IntConsumer> onward = new ArrayList<>();
        List<IntConsumer> out = new ArrayList<>();
        for (Node child : children) {
            onward.forEach(jump -> jump.accept(steps.size()));
            Exits exits = emit(child);
            onward = isSequence ? exits.success : exits.failure;
            out.addAll(isSequence ? exits.failure : exits.success);
        }
        return isSequence ? new Exits(onward, out) : new Exits(out, onward);
    }

    private Exits leaf(Node node, Node type, String name) {
        Function<LeafUse, ? extends Leaf> maker = leaves.find(type.text());
        if (maker == null) {
            if (type.isText()) {
                type.fault(Names.unknown(
                        "leaf",
                        type.text(),
                        ImmutableList.<String>builder()
                                .add("Selector", "Sequence")
                                .addAll(leaves.names())
                                .build()));
            }
            // Its parameters cannot be judged, and would only add noise.
            node.members();
            return new Exits(List.of(), List.of());
        }
        Step step = new Step("node " + name + " (" + node.place() + ")", maker.apply(new LeafUse(node, fields)));
        steps.add(step);
        return new Exits(List.of(target -> step.onSuccess = target), List.of(target -> step.onFailure = target));
    }
}
