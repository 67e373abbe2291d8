package dev.tickwork.bt.foreign;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Builds our nodes from another library's, keeping their places, and keeping its names from being taken for ours. */
public final class Foreign {
    /** How often an endless loop starts its child in a tick, for libraries whose loops go on until the child runs. */
    public static final String LOOPS_PER_TICK = "1000";

    private static final ImmutableSet<String> OUR_NODES = ImmutableSet.copyOf(Splitter.on(' ')
            .split(
                    "sequence selector memorysequence memoryselector randomsequence randomselector randomchoice utility ifelse"
                            + " aotherwiseb parallel invert succeed fail repeat retry until timeout delay cooldown runonce limit guard"
                            + " skip wait check set subtree"));
    private static final ImmutableSet<String> OUR_KEYS =
            ImmutableSet.of("class", "name", "children", "subtrees", "blackboard", "parameters");

    private Foreign() {}

    public static Tree node(String type, Place place, List<Tree> children) {
        return Tree.node(type).at(place).withChildren(children);
    }

    public static Tree node(String type, Place place, Tree... children) {
        return node(type, place, List.of(children));
    }

    public static Tree subtree(String name, Place place) {
        return node("Subtree", place).with("tree", name);
    }

    public static Tree withSubtrees(Tree root, Map<String, Tree> subtrees) {
        return new Tree(root.type(), root.name(), root.children(), root.parameters(), subtrees, root.place());
    }

    /** Whether a user's node of this name would be taken for a built-in one. */
    public static boolean isOurNode(String name) {
        return OUR_NODES.contains(Names.fold(name));
    }

    /** Whether a user's parameter of this name would be taken for a part of the node itself. */
    public static boolean isOurKey(String name) {
        return OUR_KEYS.contains(Names.fold(name));
    }

    /** The node with these parameters too. One whose name means something else to us gets an underscore in front. */
    public static Tree withParameters(Tree node, Map<String, Located> given) {
        Map<String, Located> parameters = new LinkedHashMap<>(node.parameters());
        Set<String> taken =
                parameters.keySet().stream().map(Names::fold).collect(Collectors.toCollection(TreeSet::new));
        given.forEach((key, value) -> {
            String name = isOurKey(key) ? "_" + key : key;
            if (!taken.add(Names.fold(name))) {
                throw new ContentException(value.place(), "\"" + name + "\" is already set; remove or rename it");
            }
            parameters.put(name, value);
        });
        return new Tree(node.type(), node.name(), node.children(), parameters, node.subtrees(), node.place());
    }
}
