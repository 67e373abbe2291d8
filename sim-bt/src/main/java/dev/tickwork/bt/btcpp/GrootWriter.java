package dev.tickwork.bt.btcpp;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.bt.NodeKind;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.content.Element;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes trees as a Groot2 project that {@link BtCppReader} reads back to trees that behave the same. */
public final class GrootWriter {
    /** Deeper nodes go on in a subtree, as XML files may nest only so far. */
    private static final int DEEPEST = Element.MAX_DEPTH - 10;

    private static final String TREES = "trees.xml";

    private final Palette palette;
    private final Map<String, Tag> definitions = new LinkedHashMap<>();
    private final Set<String> foldedIds = new LinkedHashSet<>();

    private GrootWriter(List<NodeKind> kinds) {
        palette = new Palette(kinds);
    }

    /** The text of each file, by name. */
    public static Map<String, String> write(Map<String, Tree> trees, List<NodeKind> kinds) {
        GrootWriter writer = new GrootWriter(kinds);
        writer.defineAll(trees, ImmutableMap.of());
        Tag file = root();
        writer.definitions.values().forEach(file::add);
        if (trees.size() == 1) {
            file.with("main_tree_to_execute", trees.keySet().iterator().next().trim());
        }
        Tag models = writer.palette.asXml();
        Tag project = root().with("project_name", "Tickwork").add(new Tag("include").with("path", TREES));
        return ImmutableMap.of(
                "project.btproj",
                project.add(models).asDocument(),
                TREES,
                file.add(models).asDocument(),
                "palette.xml",
                root().add(models).asDocument());
    }

    private static Tag root() {
        return new Tag("root").with("BTCPP_format", "4");
    }

    /** Returns the IDs that these trees see, by folded name. A project has one set of IDs, so some get a number. */
    private Map<String, String> defineAll(Map<String, Tree> trees, Map<String, String> outer) {
        Map<String, String> visible = new LinkedHashMap<>(outer);
        trees.keySet().forEach(name -> visible.put(Names.fold(name), newId(name.trim())));
        trees.forEach((name, tree) -> {
            String id = requireNonNull(visible.get(Names.fold(name)));
            palette.describeSubtree(id, tree);
            define(id, tree, visible);
        });
        return visible;
    }

    private String newId(String name) {
        String id = name;
        for (int number = 2; !foldedIds.add(Names.fold(id)); number++) {
            id = name + "_" + number;
        }
        definitions.put(id, new Tag("BehaviorTree").with("ID", id));
        return id;
    }

    private void define(String id, Tree tree, Map<String, String> visible) {
        requireNonNull(definitions.get(id)).add(node(tree, visible, 0));
    }

    private Tag node(Tree written, Map<String, String> outer, int depth) {
        Map<String, String> visible = written.subtrees().isEmpty() ? outer : defineAll(written.subtrees(), outer);
        Tree own = Foreign.withSubtrees(written, ImmutableMap.of());
        Tag with = new Tag(Spelling.WITH);
        for (String port : Spelling.PORTS_OF_WITH) {
            Located value = own.parameter(port);
            if (value != null && !palette.takes(own, port)) {
                with.with(port, JsonPort.write(value));
                own = own.without(port);
            }
        }
        return own.parameters().size() == written.parameters().size()
                ? bare(own, visible, depth)
                : with.add(bare(own, visible, depth + 1));
    }

    private Tag bare(Tree node, Map<String, String> visible, int depth) {
        if (depth >= DEEPEST) {
            String id = newId("continued");
            define(id, node, visible);
            return palette.useSubtree(id, Tree.node("Subtree"));
        }
        Located called = node.is("Subtree") ? node.parameter("tree") : null;
        Tag tag = StandardForms.of(node);
        if (called != null) {
            String name = JsonPort.write(called);
            tag = palette.useSubtree(visible.getOrDefault(Names.fold(name), name), node.without("tree"));
        } else if (tag == null) {
            tag = palette.use(node);
        }
        if (!node.name().equals(node.type())) {
            tag.with("name", node.name());
        }
        for (Tree child : node.children()) {
            tag.add(node(child, visible, depth + 1));
        }
        return tag;
    }
}
