package dev.tickwork.bt;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.content.Definition;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A behaviour tree as it is written: immutable, and not yet checked. Every file format is read into one, and the static
 * methods build one in Java. Give it to a scenario with {@code builder.set("trees.NAME", tree)}.
 *
 * @param type the class of a built-in node, or the name of a leaf or composite that a plugin offers
 * @param name what traces and errors call it; its type unless it was {@link #named}
 * @param parameters strings, numbers, booleans, and lists and maps of them, in the order written
 * @param subtrees the trees that {@code Subtree} nodes below this one may name
 */
public record Tree(
        String type,
        String name,
        List<Tree> children,
        Map<String, Located> parameters,
        Map<String, Tree> subtrees,
        Place place)
        implements Definition {
    private static final Place JAVA = Place.of("a tree built in Java");
    private static final ImmutableSet<String> RESERVED = ImmutableSet.of("class", "name", "children", "subtrees");

    public Tree {
        children = ImmutableList.copyOf(children);
        parameters = ImmutableMap.copyOf(parameters);
        subtrees = ImmutableMap.copyOf(subtrees);
    }

    /** Any node, by its class. */
    public static Tree node(String type, Tree... children) {
        return new Tree(type, type, List.of(children), ImmutableMap.of(), ImmutableMap.of(), JAVA);
    }

    public static Tree leaf(String name) {
        return node(name);
    }

    public static Tree sequence(Tree... children) {
        return node("Sequence", children);
    }

    public static Tree selector(Tree... children) {
        return node("Selector", children);
    }

    public static Tree memorySequence(Tree... children) {
        return node("MemorySequence", children);
    }

    public static Tree memorySelector(Tree... children) {
        return node("MemorySelector", children);
    }

    public static Tree ifElse(Tree condition, Tree then, Tree otherwise) {
        return node("IfElse", condition, then, otherwise);
    }

    public static Tree parallel(Tree... children) {
        return node("Parallel", children);
    }

    public static Tree invert(Tree child) {
        return node("Invert", child);
    }

    public static Tree succeed(Tree child) {
        return node("Succeed", child);
    }

    public static Tree repeat(int times, Tree child) {
        return node("Repeat", child).with("times", times);
    }

    public static Tree retry(int times, Tree child) {
        return node("Retry", child).with("times", times);
    }

    public static Tree timeout(float seconds, Tree child) {
        return node("Timeout", child).with("seconds", seconds);
    }

    public static Tree cooldown(float seconds, Tree child) {
        return node("Cooldown", child).with("seconds", seconds);
    }

    public static Tree guard(String condition, Tree child) {
        return node("Guard", child).with("if", condition);
    }

    public static Tree waitFor(float seconds) {
        return node("Wait").with("seconds", seconds);
    }

    public static Tree check(String condition) {
        return node("Check").with("if", condition);
    }

    public static Tree set(String assignments) {
        return node("Set").with("do", assignments);
    }

    public static Tree subtree(String name) {
        return node("Subtree").with("tree", name);
    }

    /** This node with a parameter, in place of any of that name. A {@link Located} value keeps its place. */
    public Tree with(String parameter, Object value) {
        checkArgument(!RESERVED.contains(Names.fold(parameter)), "\"%s\" cannot be a parameter's name", parameter);
        Map<String, Located> more = new LinkedHashMap<>(without(parameter).parameters);
        more.put(parameter, value instanceof Located located ? located : new Located(value, place));
        return new Tree(type, name, children, more, subtrees, place);
    }

    public Tree without(String parameter) {
        String folded = Names.fold(parameter);
        return new Tree(
                type,
                name,
                children,
                Maps.filterKeys(parameters, key -> !Names.fold(key).equals(folded)),
                subtrees,
                place);
    }

    public Tree withChildren(List<Tree> others) {
        return new Tree(type, name, others, parameters, subtrees, place);
    }

    public Tree withSubtree(String subtreeName, Tree subtree) {
        Map<String, Tree> more = new LinkedHashMap<>(subtrees);
        more.put(subtreeName, subtree);
        return new Tree(type, name, children, parameters, more, place);
    }

    public Tree named(String label) {
        return new Tree(type, label, children, parameters, subtrees, place);
    }

    /** This node as written at a place in a file. Call it before {@link #with}, whose values take this place. */
    public Tree at(Place where) {
        return new Tree(type, name, children, parameters, subtrees, where);
    }

    /** Whether it has this class, in any letter case. */
    public boolean is(String wanted) {
        return Names.fold(type).equals(Names.fold(wanted));
    }

    /** The parameter of this name, in any letter case, or null. */
    public @Nullable Located parameter(String wanted) {
        String folded = Names.fold(wanted);
        return parameters.entrySet().stream()
                .filter(entry -> Names.fold(entry.getKey()).equals(folded))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** The tree in the shape of its JSON. */
    @Override
    public Map<String, Object> asContent() {
        Map<String, Object> content = new LinkedHashMap<>();
        content.put("class", type);
        if (!name.equals(type)) {
            content.put("name", name);
        }
        parameters.forEach((key, parameter) -> content.put(key, parameter.value()));
        if (!children.isEmpty()) {
            content.put("children", Lists.transform(children, Tree::asContent));
        }
        if (!subtrees.isEmpty()) {
            content.put("subtrees", Maps.transformValues(subtrees, Tree::asContent));
        }
        return content;
    }

    /** Reads our JSON. */
    static Tree read(Node json, NodeCount count, int depth) {
        count.add(json.place(), depth);
        Node type = json.get("class");
        String name = json.get("name").or(type.text()).text();
        Map<String, Located> parameters = new LinkedHashMap<>();
        for (Node member : json.members()) {
            if (!RESERVED.contains(Names.fold(member.key()))) {
                parameters.put(member.key(), new Located(member.plain(), member.place()));
            }
        }
        Map<String, Tree> subtrees = new LinkedHashMap<>();
        json.get("subtrees").members().forEach(subtree -> subtrees.put(subtree.key(), TreeFormats.read(subtree)));
        List<Tree> children = json.get("children").items().stream()
                .map(child -> read(child, count, depth + 1))
                .collect(Collectors.toList());
        return new Tree(type.text().trim(), name, children, parameters, subtrees, type.place());
    }
}
