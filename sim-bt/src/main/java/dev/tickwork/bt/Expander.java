package dev.tickwork.bt;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts each {@code Subtree}'s tree in its place, with its parameters filled in, and collects the blackboard keys. */
final class Expander {

    private static final int LONGEST_TEXT = 100_000;
    private static final Pattern REFERENCE = Pattern.compile("\\$([\\p{L}_][\\p{L}\\p{M}\\p{N}_]*)");

    /** Parameters that are written on a node but meant for its parent. */
    private static final ImmutableList<String> FOR_THE_PARENT = ImmutableList.of("weight", "score");

    /** The subtrees and parameter values that a tree's nodes can name. */
    private record Scope(Subtrees subtrees, Map<String, Object> values) {}

    /** Named trees by folded name. They hide those of the same name further out. */
    private record Subtrees(
            Map<String, Map.Entry<String, Tree>> own,
            @Nullable Subtrees outer) {
        static Subtrees of(Map<String, Tree> trees, @Nullable Subtrees outer) {
            Map<String, Map.Entry<String, Tree>> own = new LinkedHashMap<>();
            trees.entrySet().forEach(tree -> own.putIfAbsent(Names.fold(tree.getKey()), tree));
            return new Subtrees(own, outer);
        }

        Map.@Nullable Entry<String, Tree> find(String folded) {
            Map.Entry<String, Tree> found = own.get(folded);
            return found != null || outer == null ? found : outer.find(folded);
        }

        Set<String> names() {
            Set<String> names = new LinkedHashSet<>();
            for (Subtrees level = this; level != null; level = level.outer) {
                level.own.values().forEach(tree -> names.add(tree.getKey()));
            }
            return names;
        }
    }

    /** Where each tree that a {@code Subtree} has named is written. */
    final Set<Place> included = new LinkedHashSet<>();

    private final Node section;
    private final Map<String, Tree> scenarioTrees;
    private final Subtrees outermost;
    private final boolean allowsUnknown;
    private final Set<Located> blackboards = new LinkedHashSet<>();
    private final List<String> namesOpen = new ArrayList<>();
    private final List<Tree> treesOpen = new ArrayList<>();
    private int nodes;

    Expander(Node section, Map<String, Tree> scenarioTrees, boolean allowsUnknown) {
        this.section = section;
        this.scenarioTrees = scenarioTrees;
        this.outermost = Subtrees.of(scenarioTrees, null);
        this.allowsUnknown = allowsUnknown;
    }

    static void fault(Node within, Place place, String message) {
        within.foreign("tree", place, "").fault(message);
    }

    Tree expand(String name, Tree root) {
        nodes = 0;
        return include(name, root, Tree.node("Subtree"), outermost, 0);
    }

    /** The declarations of all that has been expanded. */
    List<Node> blackboards() {
        return blackboards.stream()
                .map(keys -> section.foreign("blackboard", keys.place(), keys.value()))
                .collect(Collectors.toList());
    }

    private Tree include(String name, Tree root, Tree call, Subtrees visible, int depth) {
        namesOpen.add(name);
        if (treesOpen.stream().anyMatch(root::equals)) {
            fault(section, call.place(), "a tree includes itself: " + String.join(" -> ", namesOpen));
            namesOpen.remove(namesOpen.size() - 1);
            return Tree.node("");
        }
        treesOpen.add(root);
        Tree expanded = node(root.without("parameters"), new Scope(visible, arguments(root, call)), depth);
        treesOpen.remove(treesOpen.size() - 1);
        namesOpen.remove(namesOpen.size() - 1);
        expanded = call.name().equals(call.type()) ? expanded : expanded.named(call.name());
        for (String parameter : FOR_THE_PARENT) {
            Located given = call.parameter(parameter);
            expanded = given == null ? expanded : expanded.with(parameter, given);
        }
        return expanded;
    }

    private Map<String, Object> arguments(Tree root, Tree call) {
        Map<String, Object> values = new LinkedHashMap<>();
        Located declared = root.parameter("parameters");
        if (declared != null) {
            section.foreign("parameters", declared.place(), declared.value())
                    .members()
                    .forEach(entry -> values.put(Names.fold(entry.key()), entry.plain()));
        }
        call.without("tree").parameters().forEach((name, value) -> {
            if (values.replace(Names.fold(name), value.value()) == null && !FOR_THE_PARENT.contains(Names.fold(name))) {
                fault(section, value.place(), Names.unknown("parameter", name, values.keySet()));
            }
        });
        return values;
    }

    private Tree node(Tree written, Scope outer, int depth) {
        if (++nodes > NodeCount.MAX_NODES || depth > NodeCount.MAX_DEPTH) {
            throw new ContentException(
                    written.place(),
                    depth > NodeCount.MAX_DEPTH
                            ? "the tree nests deeper than the limit of " + NodeCount.MAX_DEPTH
                            : "with its subtrees, the tree has more than the limit of " + NodeCount.MAX_NODES
                                    + " nodes");
        }
        Scope scope = written.subtrees().isEmpty()
                ? outer
                : new Scope(Subtrees.of(written.subtrees(), outer.subtrees), outer.values);
        Map<String, Located> parameters = new LinkedHashMap<>();
        written.parameters().forEach((name, given) -> {
            if (Names.fold(name).equals("blackboard")) {
                blackboards.add(given);
            } else {
                parameters.put(name, new Located(fill(given.value(), outer.values, given.place()), given.place()));
            }
        });
        List<Tree> children = new ArrayList<>();
        for (Tree child : written.children()) {
            children.add(node(child, scope, depth + 1));
        }
        Tree filled =
                new Tree(written.type(), written.name(), children, parameters, ImmutableMap.of(), written.place());
        return filled.is("Subtree") ? subtree(filled, scope, depth + 1) : filled;
    }

    private Tree subtree(Tree call, Scope scope, int depth) {
        Node wanted = section.foreign("Subtree", call.place(), call.parameters());
        wanted.members();
        String name = wanted.get("tree").text();
        if (!call.children().isEmpty()) {
            fault(
                    section,
                    call.place(),
                    "Subtree takes no children, got " + call.children().size());
        }
        Map.Entry<String, Tree> known = scope.subtrees.find(Names.fold(name));
        if (known != null) {
            included.add(known.getValue().place());
            // A scenario's tree does not see the subtrees of whichever tree includes it.
            boolean isLocal = !known.getValue().equals(scenarioTrees.get(known.getKey()));
            return include(known.getKey(), known.getValue(), call, isLocal ? scope.subtrees : outermost, depth);
        }
        if (allowsUnknown) {
            return new Tree(name, name, List.of(), call.without("tree").parameters(), ImmutableMap.of(), call.place());
        }
        if (wanted.get("tree").isText()) {
            wanted.get("tree").fault(Names.unknown("tree", name, scope.subtrees.names()));
        }
        return Tree.node("");
    }

    private static Object fill(Object value, Map<String, Object> values, Place place) {
        if (values.isEmpty()) {
            return value;
        }
        if (value instanceof List<?> list) {
            return list.stream()
                    .map(item -> item instanceof String || item instanceof List
                            ? bounded(fill(item, values, place), place)
                            : item)
                    .collect(Collectors.toList());
        }
        if (!(value instanceof String text)) {
            return value;
        }
        Object whole = text.startsWith("$") ? values.get(Names.fold(text.substring(1))) : null;
        if (whole != null) {
            return whole;
        }
        StringBuffer filled = new StringBuffer();
        Matcher reference = REFERENCE.matcher(text);
        while (reference.find() && filled.length() <= LONGEST_TEXT) {
            Object given = values.getOrDefault(Names.fold(reference.group(1)), reference.group());
            reference.appendReplacement(
                    filled,
                    Matcher.quoteReplacement(
                            given instanceof Number number ? Decimals.format(number.floatValue()) : given.toString()));
        }
        return bounded(reference.appendTail(filled).toString(), place);
    }

    /** Values passed down through subtrees can double at each one. */
    private static Object bounded(Object value, Place place) {
        if (value.toString().length() > LONGEST_TEXT) {
            throw new ContentException(
                    place, "filled in, this value is longer than the limit of " + LONGEST_TEXT + " characters");
        }
        return value;
    }
}
