package dev.tickwork.bt;

import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.MindFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Learns what each node takes by trying its maker on nothing and seeing what it asks for. */
final class NodeKinds {
    private NodeKinds() {}

    static List<NodeKind> of(Trees trees) {
        List<NodeKind> kinds = new ArrayList<>();
        for (Flow flow : Flow.values()) {
            flow.spellings.forEach(name -> kinds.add(
                    new NodeKind(name, flow.leastChildren, flow.mostChildren, flow == Flow.CHECK, flow.parameters)));
        }
        kinds.add(new NodeKind("Subtree", 0, 0, false, List.of("tree")));
        for (String name : trees.composites.names()) {
            probe(nothing -> {
                CompositeUse use = new CompositeUse(nothing, MindFields.detached(), idleChildren(trees, nothing));
                attempt(() -> trees.composites.get(name).apply(use));
                kinds.add(new NodeKind(name, use.leastChildren, use.mostChildren, false, use.parameters()));
            });
        }
        for (String name : trees.setup.leaves().names()) {
            probe(nothing -> {
                LeafUse use = new LeafUse(nothing, MindFields.detached());
                boolean isCondition =
                        attempt(() -> trees.setup.leaves().get(name).apply(use)) instanceof Condition;
                kinds.add(new NodeKind(name, 0, 0, isCondition, use.parameters()));
            });
        }
        return kinds;
    }

    private static CompositeUse.Children idleChildren(Trees trees, Node nothing) {
        return new CompositeUse.Children() {
            @Override
            public List<Branch> compile(int least, int most, boolean sideBySide) {
                Lane lane =
                        new Lane(trees, List.of(), null, MindFields.detached().nextInt());
                return Collections.nCopies(least, new Branch(trees, lane, Step.FAILED, 0));
            }

            @Override
            public Node parameters(int child) {
                return nothing;
            }
        };
    }

    private static void probe(Consumer<Node> reader) {
        attempt(() -> Content.empty().read(nothing -> {
            reader.accept(nothing);
            return nothing;
        }));
    }

    /** Missing parameters are faults, and a running simulation refuses new columns; neither matters here. */
    private static @Nullable Object attempt(Supplier<?> maker) {
        try {
            return maker.get();
        } catch (ContentException | IllegalStateException | IllegalArgumentException e) {
            return null;
        }
    }
}
