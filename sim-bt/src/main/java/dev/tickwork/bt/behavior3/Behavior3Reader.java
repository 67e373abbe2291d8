package dev.tickwork.bt.behavior3;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a tree or a project as the behavior3 editor saves and exports them. */
public final class Behavior3Reader {
    private static final ImmutableSet<String> TOP_KEYS = ImmutableSet.of("nodes", "trees", "data");
    private static final Pattern SLOT = Pattern.compile("<([^<>]*+)>");
    private static final int LONGEST_TITLE = 10_000;

    /** What each tree of the file is called among the subtrees, by its id. */
    private final Map<String, String> names = new LinkedHashMap<>();

    private final Set<String> referredTo = new TreeSet<>();

    private Behavior3Reader() {}

    public static boolean recognises(Node document) {
        List<String> keys = Lists.transform(document.members(), member -> Names.fold(member.key()));
        return !keys.contains("class") && keys.stream().anyMatch(TOP_KEYS::contains);
    }

    /** The tree with the wanted title or id, or else the main one, with the file's other trees as its subtrees. */
    public static Tree read(Node document, @Nullable String wanted) {
        Node project = open(document).get("data").isPresent() ? open(document.get("data")) : document;
        List<Node> trees =
                project.get("trees").isPresent() ? project.get("trees").items() : List.of(project);
        List<Node> drawn = trees.stream()
                .filter(tree -> open(tree).get("root").isPresent())
                .collect(Collectors.toList());
        if (drawn.isEmpty()) {
            throw new ContentException(project.place(), "no tree here has a root; connect a node to it in the editor");
        }
        return new Behavior3Reader().project(drawn, wanted, text(project, "selectedTree"));
    }

    /** The editor keeps much that is not behaviour, such as where each box lies, so no key counts as unknown. */
    private static Node open(Node object) {
        object.members();
        return object;
    }

    private static String text(Node object, String key) {
        return object.get(key).or("").text().trim();
    }

    private Tree project(List<Node> trees, @Nullable String wanted, String selected) {
        Multiset<String> titles = HashMultiset.create(Lists.transform(trees, tree -> Names.fold(text(tree, "title"))));
        for (Node tree : trees) {
            String title = text(tree, "title");
            String id = text(tree, "id");
            if (names.put(id, title.isEmpty() || titles.count(Names.fold(title)) > 1 ? id : title) != null) {
                throw new ContentException(tree.place(), "another tree has the id \"" + id + "\"; change one");
            }
        }
        Map<String, Tree> subtrees = new LinkedHashMap<>();
        trees.forEach(tree -> subtrees.put(requireNonNull(names.get(text(tree, "id"))), tree(tree)));
        Place place = trees.get(0).place();
        String id = wanted == null ? main(selected, place) : find(wanted, place);
        Tree main = requireNonNull(subtrees.get(names.get(id)));
        if (!referredTo.contains(id)) {
            subtrees.remove(names.get(id));
        }
        return Foreign.withSubtrees(main, subtrees);
    }

    /** The selected tree is only the one that was open last, so it decides only what references leave open. */
    private String main(String selected, Place place) {
        List<String> tops =
                names.keySet().stream().filter(id -> !referredTo.contains(id)).collect(Collectors.toList());
        if (tops.size() == 1) {
            return tops.get(0);
        }
        if (names.containsKey(selected)) {
            return selected;
        }
        throw new ContentException(
                place,
                "no one tree is the main one; add one of these to the file's name: #"
                        + String.join(", #", names.values()));
    }

    private String find(String wanted, Place place) {
        return names.entrySet().stream()
                .filter(tree -> tree.getKey().equals(wanted)
                        || Names.fold(tree.getValue()).equals(Names.fold(wanted)))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> new ContentException(place, Names.unknown("tree", wanted, names.values())));
    }

    private Tree tree(Node tree) {
        Tree root = node(open(tree.get("nodes")), tree.get("root"), new ArrayList<>(), new NodeCount());
        Node properties = tree.get("properties");
        return properties.members().isEmpty()
                ? root
                : root.with("blackboard", new Located(properties.plain(), properties.place()));
    }

    private Tree node(Node nodes, Node id, List<String> above, NodeCount count) {
        count.add(id.place(), above.size());
        Node node = open(nodes.get(id.text()));
        if (!node.isPresent() || above.contains(id.text())) {
            throw new ContentException(
                    id.place(),
                    node.isPresent()
                            ? "the node \"" + id.text() + "\" lies below itself; remove this link"
                            : "no node has the id \"" + id.text() + "\"; add it to \"nodes\", or remove this link");
        }
        above.add(id.text());
        List<Tree> children = new ArrayList<>();
        for (Node child :
                Iterables.concat(node.get("children").items(), node.get("child").items())) {
            children.add(node(nodes, child, above, count));
        }
        above.remove(above.size() - 1);
        return translate(node, children);
    }

    /** Puts in each {@code <property>} in one pass, so that values which name each other cannot multiply. */
    private static String filled(String title, Map<String, Node> properties) {
        StringBuilder filled = new StringBuilder();
        int copied = 0;
        for (Matcher slot = SLOT.matcher(title); slot.find(); ) {
            Node property = properties.get(slot.group(1));
            if (property != null && property.isText() && filled.length() < LONGEST_TITLE) {
                filled.append(title, copied, slot.start()).append(property.text());
                copied = slot.end();
            }
        }
        return filled.append(title, copied, title.length()).toString();
    }

    private Tree translate(Node node, List<Tree> children) {
        Map<String, Node> properties = new LinkedHashMap<>();
        // Version 0.1 calls them parameters.
        for (Node property : Iterables.concat(
                node.get("parameters").members(), node.get("properties").members())) {
            properties.put(property.key(), property);
        }
        String type = node.get("name").text().trim();
        String title = filled(text(node, "title"), properties);
        Place place = node.get("name").place();
        if (type.isEmpty()) {
            throw new ContentException(place, "this node needs a \"name\", such as Sequence");
        }
        Tree tree;
        if (names.containsKey(type) || text(node, "category").equalsIgnoreCase("tree")) {
            referredTo.add(type);
            tree = Foreign.subtree(names.getOrDefault(type, title.isEmpty() ? type : title), place)
                    .withChildren(children);
        } else {
            tree = new Translation(place, children, properties).of(type);
        }
        tree = Foreign.withParameters(
                tree, Maps.transformValues(properties, left -> new Located(left.plain(), left.place())));
        return title.isEmpty() || title.equals(type) ? tree : tree.named(title);
    }
}
