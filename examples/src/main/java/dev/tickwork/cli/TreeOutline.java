package dev.tickwork.cli;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.bt.NodeKind;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.tools.JsonLine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A tree as indented lines, as it was written, with its subtrees after it. */
final class TreeOutline {
    private final Set<String> classes;
    private final List<String> lines = new ArrayList<>();
    private final Set<String> standIns = new LinkedHashSet<>();
    private int nodes;

    private TreeOutline(List<NodeKind> kinds) {
        classes = kinds.stream().map(kind -> Names.fold(kind.name())).collect(Collectors.toSet());
    }

    /** @param scenarioTrees the names, besides its own, that the tree's {@code Subtree} nodes may use */
    static List<String> of(Tree tree, List<NodeKind> kinds, Collection<String> scenarioTrees) {
        TreeOutline outline = new TreeOutline(kinds);
        outline.add(tree, "", plus(ImmutableSet.of(), scenarioTrees));
        outline.lines.add("");
        outline.lines.add(outline.nodes + (outline.nodes == 1 ? " node" : " nodes") + ", no faults. Stand-ins: "
                + (outline.standIns.isEmpty() ? "none" : String.join(", ", outline.standIns)) + ".");
        return outline.lines;
    }

    private void add(Tree node, String indent, Set<String> outer) {
        Set<String> trees =
                node.subtrees().isEmpty() ? outer : plus(outer, node.subtrees().keySet());
        StringBuilder line = new StringBuilder(indent).append(node.type());
        if (!node.name().equals(node.type())) {
            line.append(' ').append(JsonLine.value(node.name()));
        }
        node.parameters()
                .forEach((name, value) ->
                        line.append(' ').append(name).append('=').append(JsonLine.value(TreeJson.typed(value))));
        Located called = node.is("Subtree") ? node.parameter("tree") : null;
        String needed = called == null ? node.type() : called.value().toString();
        // A name with a parameter in it is only known where the subtree is used.
        if (!(called == null ? classes : trees).contains(Names.fold(needed))
                && !(called != null && needed.contains("$"))) {
            standIns.add(needed);
            line.append("  (stand-in)");
        }
        nodes++;
        lines.add(line.toString());
        node.children().forEach(child -> add(child, indent + "  ", trees));
        node.subtrees().forEach((name, subtree) -> {
            lines.add(indent + "subtree " + name + ":");
            add(subtree, indent + "  ", trees);
        });
    }

    private static Set<String> plus(Set<String> folded, Collection<String> more) {
        Set<String> all = new LinkedHashSet<>(folded);
        more.forEach(name -> all.add(Names.fold(name)));
        return all;
    }
}
