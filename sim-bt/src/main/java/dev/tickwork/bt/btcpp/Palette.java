package dev.tickwork.bt.btcpp;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tickwork.bt.NodeKind;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The node models that Groot2 offers a designer. */
public final class Palette {
    private record Model(String category, Set<String> ports) {}

    private final Map<String, Model> nodes = new LinkedHashMap<>();
    private final Map<String, Model> subtrees = new LinkedHashMap<>();
    private final Map<String, NodeKind> kinds = new LinkedHashMap<>();

    Palette(List<NodeKind> offered) {
        for (NodeKind kind : offered) {
            kinds.put(Names.fold(kind.name()), kind);
            if (!StandardForms.covers(kind.name()) && !kind.name().equals("Subtree")) {
                nodes.put(Spelling.id(kind.name()), new Model(category(kind), new LinkedHashSet<>(kind.parameters())));
            }
        }
        nodes.put(Spelling.WITH, new Model("Decorator", new LinkedHashSet<>(Spelling.PORTS_OF_WITH)));
    }

    /** The nodes that a file's models describe, and those of the files that it includes. */
    public static List<NodeKind> read(ContentFile file) {
        List<NodeKind> read = new ArrayList<>();
        new Project(file).nodeModels().forEach((id, model) -> {
            if (!Spelling.CATEGORIES.contains(Names.fold(model.name()))) {
                throw new ContentException(
                        model.place(), Names.unknown("kind of node", model.name(), Spelling.CATEGORIES));
            }
            int least = model.is("Control") || model.is("Decorator") ? 1 : 0;
            List<String> ports = ImmutableList.copyOf(
                    Lists.transform(Project.ports(model), port -> new Ports(port).require("name")));
            read.add(new NodeKind(
                    id, least, model.is("Control") ? Integer.MAX_VALUE : least, model.is("Condition"), ports));
        });
        return Collections.unmodifiableList(read);
    }

    private static String category(NodeKind kind) {
        if (kind.mostChildren() == 0) {
            return kind.isCondition() ? "Condition" : "Action";
        }
        return kind.mostChildren() == 1 ? "Decorator" : "Control";
    }

    /** Whether this parameter is the node's own, and not one for its parent or its tree. */
    boolean takes(Tree node, String parameter) {
        NodeKind kind = kinds.get(Names.fold(node.type()));
        return kind != null && kind.parameters().stream().anyMatch(parameter::equalsIgnoreCase);
    }

    /** The node's element, without its name and children. What the palette lacks for it is added. */
    Tag use(Tree node) {
        NodeKind kind = kinds.computeIfAbsent(
                Names.fold(node.type()),
                unknown -> new NodeKind(
                        node.type(), 0, node.children().isEmpty() ? 0 : Integer.MAX_VALUE, false, List.of()));
        String id = Spelling.id(kind.name());
        Model model = nodes.computeIfAbsent(id, unknown -> new Model(category(kind), new LinkedHashSet<>()));
        return withPorts(
                Tag.NAME.matcher(id).matches() ? new Tag(id) : new Tag(model.category).with("ID", id), model, node);
    }

    Tag useSubtree(String id, Tree call) {
        return withPorts(new Tag("SubTree").with("ID", id).with("_autoremap", "true"), subtree(id), call);
    }

    void describeSubtree(String id, Tree root) {
        Located parameters = root.parameter("parameters");
        if (parameters != null && parameters.value() instanceof Map<?, ?> defaults) {
            defaults.keySet().forEach(name -> port(subtree(id), name.toString()));
        }
    }

    private Model subtree(String id) {
        return subtrees.computeIfAbsent(id, first -> new Model("SubTree", new LinkedHashSet<>()));
    }

    private static Tag withPorts(Tag tag, Model model, Tree node) {
        node.parameters().forEach((parameter, value) -> {
            String port = port(model, parameter);
            if (tag.has(port)
                    || !Spelling.isPort(port)
                    || !Tag.NAME.matcher(port).matches()) {
                throw new ContentException(
                        value.place(), "\"" + port + "\" cannot be the name of a port in Groot2; rename the parameter");
            }
            tag.with(port, JsonPort.write(value));
        });
        return tag;
    }

    /** Letter case counts in Groot2, so a port keeps the spelling that it had first. */
    private static String port(Model model, String parameter) {
        String port = Iterables.find(model.ports, parameter::equalsIgnoreCase, parameter);
        model.ports.add(requireNonNull(port));
        return port;
    }

    Tag asXml() {
        Tag all = new Tag("TreeNodesModel");
        for (Map.Entry<String, Model> entry : Iterables.concat(nodes.entrySet(), subtrees.entrySet())) {
            Tag model = new Tag(entry.getValue().category).with("ID", entry.getKey());
            for (String port : entry.getValue().ports) {
                model.add(new Tag("input_port").with("name", port).with("type", Spelling.PORT_TYPE));
            }
            all.add(model);
        }
        return all;
    }
}
