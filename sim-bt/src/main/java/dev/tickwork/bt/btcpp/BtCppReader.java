package dev.tickwork.bt.btcpp;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Element;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a tree of BehaviorTree.CPP version 4. Each use of a subtree is written out in place, with keys of its own. */
public final class BtCppReader {
    private static final int MOST_NODES = 10_000;
    private static final int MOST_NESTED = 200;

    /** Words that our JSON has a use for, which a port's name makes way for with a trailing underscore. */
    private static final ImmutableSet<String> STRUCTURE = ImmutableSet.of("class", "name", "children", "subtrees");

    private static final ImmutableSet<String> OF_A_ROOT = ImmutableSet.of("blackboard", "parameters");

    private final Project project;
    private final Keys keys = new Keys();
    private final Set<String> open = new LinkedHashSet<>();

    /** Trees that were exported with parameters or keys, and so stay subtrees. */
    private final Map<String, Tree> subtrees = new LinkedHashMap<>();

    private int nodes;

    private BtCppReader(Project project) {
        this.project = project;
    }

    /**
     * Reads one tree of a file.
     *
     * @param treeName the ID of a tree in the file or one that it includes; null for its main tree
     * @throws ContentException for the first thing that cannot be honoured
     */
    public static Tree read(ContentFile file, @Nullable String treeName) {
        Project project = new Project(file);
        return new BtCppReader(project).read(project.main(treeName));
    }

    private Tree read(String id) {
        Tree tree = tree(id, new Scope(keys), project.tree(id).place(), 0);
        return keys.finish(
                new Tree(tree.type(), tree.name(), tree.children(), tree.parameters(), subtrees, tree.place()));
    }

    private Tree tree(String id, Scope scope, Place usedAt, int depth) {
        if (!open.add(id)) {
            throw new ContentException(usedAt, "a tree includes itself: " + String.join(" -> ", open) + " -> " + id);
        }
        Tree tree = node(rootOf(id), scope, depth);
        open.remove(id);
        return tree;
    }

    private Element rootOf(String id) {
        Element definition = project.tree(id);
        StandardNodes.checkChildren(
                new Ports(definition), "BehaviorTree", definition.children().size(), 1, 1);
        return definition.children().get(0);
    }

    private Tree node(Element element, Scope scope, int depth) {
        Ports ports = new Ports(element);
        if (++nodes > MOST_NODES) {
            throw ports.fault("with its subtrees, the tree has more nodes than the limit of " + MOST_NODES);
        }
        if (depth >= MOST_NESTED) {
            throw ports.fault("with its subtrees, the tree nests deeper than the limit of " + MOST_NESTED);
        }
        if (!element.text().trim().isEmpty()) {
            throw ports.fault("<" + element.name() + "> holds text; put it in an attribute or a comment");
        }
        String id = element.is("SubTree") || Spelling.CATEGORIES.contains(Names.fold(element.name()))
                ? ports.require("ID").trim()
                : element.name();
        String name = ports.filled("name");
        // Notes of the editor and of its logs, which change nothing.
        List.of("_description", "_uid", "_fullpath").forEach(ports::take);
        Conditions conditions = new Conditions(ports, scope, keys);
        List<Tree> children = new ArrayList<>();
        for (Element child : element.children()) {
            children.add(node(child, scope, depth + 1));
        }
        if (element.is("Action") || element.is("Condition") || element.is("SubTree")) {
            StandardNodes.checkChildren(ports, element.name(), children.size(), 0, 0);
        }
        Tree tree;
        if (element.is("SubTree")) {
            tree = subtree(id, ports, scope, depth);
        } else if (isStandard(id)) {
            tree = new StandardNodes(ports, children, scope, keys).translate(id);
        } else if (id.equalsIgnoreCase(Spelling.WITH)) {
            StandardNodes.checkChildren(ports, id, children.size(), 1, 1);
            Tree child = conditions.around(
                    name == null ? children.get(0) : children.get(0).named(name));
            return withPorts(child, id, ports, scope, ImmutableSet.of());
        } else {
            tree = custom(id, children, ports, scope);
        }
        // A subtree that is one leaf keeps the leaf's name.
        boolean isLeafOfSubtree = element.is("SubTree") && tree.children().isEmpty() && !tree.is("Subtree");
        return conditions.around(name == null || isLeafOfSubtree ? tree : tree.named(name));
    }

    /** A built-in node's name in another letter case is that node, unless the palette has a node spelt so. */
    private boolean isStandard(String id) {
        String spelling = StandardNodes.spelling(id);
        return spelling != null && (spelling.equals(id) || !project.nodeModels().containsKey(id));
    }

    private Tree custom(String id, List<Tree> children, Ports ports, Scope scope) {
        if (id.isEmpty()) {
            throw ports.fault("\"ID\" is empty; give the node's name");
        }
        Tree tree = Tree.node(Spelling.type(id)).withChildren(children).at(ports.place());
        return withPorts(Spelling.isOurs(id) ? tree : tree.named(id), id, ports, scope, OF_A_ROOT);
    }

    private Tree subtree(String name, Ports ports, Scope scope, int depth) {
        boolean autoremap = ports.flag("_autoremap", false);
        String id = project.find(name);
        if (id == null || isExported(id)) {
            if (id != null && !subtrees.containsKey(id)) {
                subtrees.put(id, tree(id, scope.main(), ports.place(), depth + 1));
            }
            Tree use = Tree.node("Subtree").at(ports.place()).with("tree", id == null ? name : id);
            return withPorts(use, id == null ? name : Spelling.WITH, ports, scope, ImmutableSet.of("tree"));
        }
        Map<String, String> remapping = new LinkedHashMap<>();
        for (Element port : autoremap ? List.<Element>of() : project.portsOfTree(id)) {
            Ports model = new Ports(port);
            String fallback = model.filled("default");
            if (fallback != null) {
                remapping.put(model.require("name"), fallback);
            }
        }
        remapping.putAll(plain(ports));
        return tree(id, new Scope(scope, id, remapping, autoremap), ports.place(), depth + 1);
    }

    private boolean isExported(String id) {
        Element root = rootOf(id);
        Element.Attribute explicit = root.is("Decorator") ? root.attribute("ID") : null;
        return (explicit == null ? root.name() : explicit.value()).equalsIgnoreCase(Spelling.WITH);
    }

    /** The ports that are left. Names with a leading underscore are BehaviorTree.CPP's own, so these are slips. */
    private static Map<String, String> plain(Ports ports) {
        Map<String, String> rest = ports.rest();
        for (String port : rest.keySet()) {
            if (port.startsWith("_")) {
                throw ports.unknown(port);
            }
        }
        return rest;
    }

    private Tree withPorts(Tree tree, String id, Ports ports, Scope scope, Set<String> reserved) {
        Map<String, Located> parameters = new LinkedHashMap<>(tree.parameters());
        Set<String> taken =
                parameters.keySet().stream().map(Names::fold).collect(Collectors.toCollection(LinkedHashSet::new));
        boolean dropsBlanks = isFromOurPalette(id);
        plain(ports).forEach((port, value) -> {
            if (dropsBlanks && value.trim().isEmpty()) {
                return;
            }
            String folded = Names.fold(port);
            String name = STRUCTURE.contains(folded) || reserved.contains(folded) ? port + "_" : port;
            if (!taken.add(Names.fold(name))) {
                throw ports.fault("\"" + name + "\" is given twice, as letter case does not count; rename one");
            }
            Key key = scope.pointedAt(port, value);
            parameters.put(
                    name,
                    key == null
                            ? new Located(JsonPort.read(value, ports.place()), ports.place())
                            : keys.pointer(key, ports.place()));
        });
        return new Tree(tree.type(), tree.name(), tree.children(), parameters, tree.subtrees(), tree.place());
    }

    /** Groot2 saves every port of a node, and the blank ones of ours are to keep their defaults. */
    private boolean isFromOurPalette(String id) {
        Element model = project.nodeModels().get(id);
        return Spelling.isOurs(id)
                || (model != null
                        && Project.ports(model).stream()
                                .anyMatch(port -> Spelling.PORT_TYPE.equals(new Ports(port).take("type"))));
    }
}
