package dev.tickwork.bt.btcpp;

import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.bt.foreign.NodeCount;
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
import org.jspecify.annotations.Nullable;

/** Reads a tree of BehaviorTree.CPP version 4. Each use of a subtree is written out in place, with keys of its own. */
public final class BtCppReader {
    private final Project project;
    private final Keys keys = new Keys();
    private final Set<String> open = new LinkedHashSet<>();

    /** Trees that were exported with parameters or keys, and so stay subtrees. */
    private final Map<String, Tree> subtrees = new LinkedHashMap<>();

    private final NodeCount nodes = new NodeCount();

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
        return keys.finish(Foreign.withSubtrees(tree, subtrees));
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
        nodes.add(element.place(), depth);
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
            for (Map.Entry<String, Located> port : parameters(id, ports, scope).entrySet()) {
                if (!Spelling.PORTS_OF_WITH.contains(Names.fold(port.getKey()))) {
                    throw ports.fault(Names.unknown("attribute", port.getKey(), Spelling.PORTS_OF_WITH));
                }
                child = child.with(port.getKey(), port.getValue());
            }
            return child;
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
        Tree tree = Foreign.node(Spelling.type(id), ports.place(), children);
        return Foreign.withParameters(Spelling.isOurs(id) ? tree : tree.named(id), parameters(id, ports, scope));
    }

    private Tree subtree(String name, Ports ports, Scope scope, int depth) {
        boolean autoremap = ports.flag("_autoremap", false);
        String id = project.find(name);
        if (id == null || isExported(id)) {
            if (id != null && !subtrees.containsKey(id)) {
                subtrees.put(id, tree(id, scope.main(), ports.place(), depth + 1));
            }
            return Foreign.withParameters(
                    Foreign.subtree(id == null ? name : id, ports.place()),
                    parameters(id == null ? name : Spelling.WITH, ports, scope));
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

    /** The ports that are left. Any other attribute is a slip. */
    private static Map<String, String> plain(Ports ports) {
        Map<String, String> rest = ports.rest();
        for (String port : rest.keySet()) {
            if (!Spelling.isPort(port)) {
                throw ports.unknown(port);
            }
        }
        return rest;
    }

    private Map<String, Located> parameters(String id, Ports ports, Scope scope) {
        Map<String, Located> parameters = new LinkedHashMap<>();
        boolean keepsBlanks = !isFromOurPalette(id);
        Place place = ports.place();
        plain(ports).forEach((port, value) -> {
            Key key = scope.pointedAt(port, value);
            if (key != null) {
                parameters.put(port, keys.pointer(key, place));
            } else if (keepsBlanks || !value.trim().isEmpty()) {
                parameters.put(port, new Located(JsonPort.read(value, place), place));
            }
        });
        return parameters;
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
