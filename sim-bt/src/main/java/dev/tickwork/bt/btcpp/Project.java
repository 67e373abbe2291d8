package dev.tickwork.bt.btcpp;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Element;
import dev.tickwork.content.Names;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The trees and node models of a file and of all that it includes. */
final class Project {
    private static final int MOST_NESTED_INCLUDES = 64;

    private final Set<String> files = new LinkedHashSet<>();
    private final Map<String, Element> trees = new LinkedHashMap<>();
    private final Map<String, String> idsByFoldedId = new LinkedHashMap<>();
    private final Map<String, Element> nodeModels = new LinkedHashMap<>();
    private final Map<String, Element> treeModels = new LinkedHashMap<>();
    private final Element root;

    Project(ContentFile file) {
        root = file.xml();
        add(file, 0);
    }

    private void add(ContentFile file, int depth) {
        if (!files.add(file.name())) {
            return;
        }
        Element top = file.xml();
        checkFormat(top);
        for (Element child : top.children()) {
            if (child.is("BehaviorTree")) {
                addTree(child);
            } else if (child.is("TreeNodesModel")) {
                child.children()
                        .forEach(model -> (model.is("SubTree") ? treeModels : nodeModels).put(id(model), model));
            } else if (!child.is("include")) {
                throw new ContentException(
                        child.place(),
                        Names.unknown("element", child.name(), List.of("BehaviorTree", "TreeNodesModel", "include")));
            } else if (depth == MOST_NESTED_INCLUDES) {
                throw new ContentException(child.place(), "includes nest deeper than the limit of " + depth);
            } else {
                add(included(file, child), depth + 1);
            }
        }
    }

    private static void checkFormat(Element top) {
        if (!top.is("root")) {
            throw new ContentException(top.place(), "expected <root>, got <" + top.name() + ">");
        }
        Element.Attribute format = top.attribute("BTCPP_format");
        if (format != null && Decimals.parse(format.value()) != 4) {
            throw new ContentException(
                    top.place(),
                    "only BTCPP_format=\"4\" is read, got \"" + format.value() + "\"; convert the file with Groot2");
        }
    }

    private void addTree(Element tree) {
        String id = tree.attribute("ID") == null ? "BehaviorTree_" + trees.size() : id(tree);
        Element earlier = trees.put(id, tree);
        if (earlier != null) {
            throw new ContentException(
                    tree.place(), "the tree \"" + id + "\" is also defined at " + earlier.place() + "; rename one");
        }
        idsByFoldedId.putIfAbsent(Names.fold(id), id);
    }

    /** The nearest file of that path: beside the including file, or in a folder above it. */
    private static ContentFile included(ContentFile from, Element include) {
        Ports ports = new Ports(include);
        if (ports.take("ros_pkg") != null) {
            throw ports.fault("ROS packages are not searched; copy the file in, and give only its path");
        }
        return from.followUpward(new Element.Attribute("path", ports.require("path"), include.place()));
    }

    private static String id(Element element) {
        return new Ports(element).require("ID").trim();
    }

    /** The ID of the tree asked for, or else of the one that the file names, or else of the one that none uses. */
    String main(@Nullable String wanted) {
        if (trees.isEmpty()) {
            throw new ContentException(root.place(), "the file has no <BehaviorTree>; a palette cannot be run");
        }
        String name = wanted != null ? wanted : new Ports(root).filled("main_tree_to_execute");
        if (name == null) {
            return unused();
        }
        String id = find(name);
        if (id == null) {
            throw new ContentException(root.place(), Names.unknown("tree", name, trees.keySet()));
        }
        return id;
    }

    private String unused() {
        Set<String> unused = new LinkedHashSet<>(trees.keySet());
        trees.values().forEach(tree -> removeUsed(tree, unused));
        if (unused.isEmpty()) {
            // All are used, so some include themselves, which reading reports with its line.
            return trees.keySet().iterator().next();
        }
        if (unused.stream().anyMatch(this::isInTheMainFile)) {
            unused.removeIf(id -> !isInTheMainFile(id));
        }
        if (unused.size() > 1) {
            throw new ContentException(
                    root.place(),
                    "any of " + String.join(", ", unused)
                            + " could be the main tree; name one with main_tree_to_execute");
        }
        return unused.iterator().next();
    }

    private boolean isInTheMainFile(String id) {
        return tree(id).place().file().equals(root.place().file());
    }

    private void removeUsed(Element element, Set<String> unused) {
        if (element.is("SubTree")) {
            unused.remove(find(id(element)));
        }
        element.children().forEach(child -> removeUsed(child, unused));
    }

    /** The ID of the tree with this name; in another letter case only if none has it exactly. */
    @Nullable
    String find(String name) {
        return trees.containsKey(name) ? name : idsByFoldedId.get(Names.fold(name));
    }

    Element tree(String id) {
        return requireNonNull(trees.get(id));
    }

    /** The models of nodes, by ID. */
    Map<String, Element> nodeModels() {
        return Collections.unmodifiableMap(nodeModels);
    }

    /** The ports that the model of a subtree declares. */
    List<Element> portsOfTree(String id) {
        Element model = treeModels.get(id);
        return model == null ? List.of() : ports(model);
    }

    static List<Element> ports(Element model) {
        return model.children("input_port", "output_port", "inout_port", "bidirectional_port");
    }
}
