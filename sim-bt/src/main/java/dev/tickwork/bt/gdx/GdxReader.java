package dev.tickwork.bt.gdx;

import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.bt.gdx.Line.Call;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Element;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads one file of gdx-ai: its statements, the nesting of its tasks, and the files that it includes. */
public final class GdxReader {
    private final ContentFile file;

    /** The subtrees of all files, and each included file as one more. */
    private final Map<String, Tree> subtrees;

    /** Keeps the subtrees of an included file apart from those of other files. */
    private final String prefix;

    private final Lines lines;
    private final Map<String, String> imports = new LinkedHashMap<>();

    /** What each {@code $name} is among the subtrees. Unlike ours, these names differ by letter case. */
    private final Map<String, String> defined = new LinkedHashMap<>();

    private final Set<String> foldedNames = new TreeSet<>();
    private NodeCount count = new NodeCount();

    private GdxReader(ContentFile file, Map<String, Tree> subtrees, String prefix) {
        this.file = file;
        this.subtrees = subtrees;
        this.prefix = prefix;
        this.lines = new Lines(file.text());
    }

    public static Tree read(ContentFile file) {
        Map<String, Tree> subtrees = new LinkedHashMap<>();
        return Foreign.withSubtrees(new GdxReader(file, subtrees, "").statements(0), subtrees);
    }

    private Tree statements(int depth) {
        Tree root = null;
        while (atTask() || lines.hasNext()) {
            Call first = lines.peek().task();
            if (isStatement("subtree")) {
                define(lines.next().task(), depth);
            } else if (root != null) {
                throw new ContentException(
                        first.place(), "the file has a root already; indent this line, or name it with subtree");
            } else {
                if (isStatement("root") && !lines.next().task().attributes().isEmpty()) {
                    throw new ContentException(first.place(), "root takes no attributes");
                }
                root = body(first, depth);
            }
        }
        if (root == null) {
            throw new ContentException(
                    Place.of(file.text().name()), "the file has no root; add a task, as in: selector");
        }
        return root;
    }

    private void define(Call statement, int depth) {
        Attributes attributes = new Attributes(statement);
        String name = attributes.required("name").value().toString();
        attributes.finish();
        if (defined.containsKey(name)) {
            throw new ContentException(statement.place(), "a subtree is named \"" + name + "\" already; rename one");
        }
        String unique = prefix + name;
        while (!foldedNames.add(Names.fold(unique))) {
            unique += "_";
        }
        subtrees.put(unique, body(statement, depth));
        defined.put(name, unique);
    }

    private Tree body(Call statement, int depth) {
        if (!atTask()) {
            throw new ContentException(statement.place(), statement.name() + " needs a task below it");
        }
        count = new NodeCount();
        Tree tree = task(depth).guarded();
        if (atTask()) {
            throw new ContentException(
                    lines.peek().task().place(),
                    "a tree has one top task; indent this line under a sequence or selector");
        }
        return tree;
    }

    /** Takes any imports, which may stand anywhere, and tells whether a task comes next. */
    private boolean atTask() {
        while (isStatement("import")) {
            lines.next().task().attributes().forEach((alias, type) -> {
                if (imports.put(alias, type.value().toString().trim()) != null) {
                    throw new ContentException(type.place(), "\"" + alias + "\" is imported already; rename one");
                }
            });
        }
        return lines.hasNext() && !isStatement("root") && !isStatement("subtree");
    }

    private boolean isStatement(String keyword) {
        if (!lines.hasNext()) {
            return false;
        }
        Call call = lines.peek().task();
        boolean found = call.name().equalsIgnoreCase(keyword) && !imports.containsKey(call.name());
        if (found && !lines.peek().guards().isEmpty()) {
            throw new ContentException(call.place(), "only a task can have a guard; move it to the line below");
        }
        return found;
    }

    private Task task(int depth) {
        Line line = lines.next();
        count.add(line.task().place(), depth);
        List<Tree> guards = new ArrayList<>();
        for (Call guard : line.guards()) {
            count.add(guard.place(), depth);
            guards.add(node(guard, List.of(), depth));
        }
        // Each further child of this selector becomes one level of IfElse.
        boolean childrenNest = builtIn(line.task()).equals("dynamicguardselector");
        List<Task> children = new ArrayList<>();
        int indent = atTask() ? lines.peek().indent() : 0;
        while (atTask() && lines.peek().indent() > line.indent()) {
            if (lines.peek().indent() != indent) {
                throw new ContentException(
                        lines.peek().task().place(),
                        "this line is indented like none above it; line it up, with tabs or spaces alone");
            }
            children.add(task(depth + 1 + (childrenNest ? children.size() : 0)));
        }
        return new Task(guards, node(line.task(), children, depth));
    }

    private Tree node(Call call, List<Task> children, int depth) {
        boolean isReference = call.name().startsWith("$");
        if (isReference || builtIn(call).equals("include")) {
            Tasks.requireChildren(call, children, 0, 0);
            Attributes attributes = new Attributes(call);
            String name = isReference ? reference(call) : include(attributes, depth);
            attributes.finish();
            return Foreign.subtree(name, call.place());
        }
        Tree tree = Tasks.builtIn(builtIn(call), call, children);
        return tree != null
                ? tree
                : Foreign.withParameters(
                        Foreign.node(leafName(call), call.place(), Task.guarded(children)), call.attributes());
    }

    private String reference(Call call) {
        String name = defined.get(call.name().substring(1));
        if (name == null) {
            throw new ContentException(
                    call.place(),
                    "a subtree must be defined above its use: "
                            + Names.unknown("subtree", call.name().substring(1), defined.keySet()));
        }
        return name;
    }

    private String include(Attributes attributes, int depth) {
        Located link = attributes.required("subtree");
        // A compiled tree is shared by all agents, so reading it late would save nothing.
        attributes.oneOf("lazy", "false", "true");
        ContentFile included =
                file.followUpward(new Element.Attribute("subtree", link.value().toString(), link.place()));
        if (!subtrees.containsKey(included.name())) {
            subtrees.put(
                    included.name(), new GdxReader(included, subtrees, included.name() + "#").statements(depth + 1));
        }
        return included.name();
    }

    /** The folded name that the task has in gdx-ai, if it may be one of its own; otherwise empty. */
    private String builtIn(Call call) {
        String type = imports.getOrDefault(call.name(), call.name());
        boolean isUsers = (imports.containsKey(call.name()) || type.contains("."))
                && !type.startsWith("com.badlogic.gdx.ai.btree.");
        return isUsers ? "" : Names.fold(simpleName(type));
    }

    /** The alias, else the class's simple name, else its full one: the first that is not a node of ours. */
    private String leafName(Call call) {
        String type = imports.getOrDefault(call.name(), call.name());
        return Stream.of(simpleName(call.name()), simpleName(type), type)
                .filter(name -> !name.isEmpty() && !Foreign.isOurNode(name))
                .findFirst()
                .orElse("gdx." + type);
    }

    private static String simpleName(String type) {
        return type.substring(Math.max(type.lastIndexOf('.'), type.lastIndexOf('$')) + 1);
    }
}
