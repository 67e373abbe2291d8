package dev.tickwork.bt;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Prefab;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Warns of nodes that can never run, by working out how each node can end. Where it cannot tell, any end may come. */
final class TreeReview {
    private final Trees trees;
    private final Node section;
    private final LeafVariants variants;

    /** By place, since a subtree may be dead in one use and live in another. */
    private final Set<Place> live = new LinkedHashSet<>();

    private final Map<Place, String> dead = new LinkedHashMap<>();

    TreeReview(Trees trees, Node section, LeafVariants variants) {
        this.trees = trees;
        this.section = section;
        this.variants = variants;
    }

    /** Takes the trees, as written, that some {@code Subtree} node names. */
    void run(Set<Place> included) {
        Catalog<Tree> subtrees = new Catalog<>("tree");
        for (Node entry : section.members()) {
            Tree written =
                    subtrees.add(entry.key(), requireNonNull(trees.definitions().get(entry.key())));
            subtrees.warnIfUnused(entry.name());
            if (included.contains(written.place())) {
                subtrees.find(entry.key());
            }
            findUnusedSubtrees(written, included);

            ends(trees.expanded(entry.key()));
        }
        dead.keySet().removeAll(live);
        dead.forEach((place, why) -> section.foreign("tree", place, "").warn(why));
    }

    /** Warns of a leaf that needs a prefab key, if none of the prefabs that start with its tree has it. */
    static void checkNeed(Setup setup, Node entry, Tree leaf, String key) {
        List<Prefab> thinkers = setup.world().definitions().prefabs().all().stream()
                .filter(prefab -> {
                    Node mind = prefab.definition().get("mind");
                    return mind.isText() && Names.fold(mind.text()).equals(Names.fold(entry.key()));
                })
                .collect(Collectors.toList());
        if (!thinkers.isEmpty()
                && thinkers.stream()
                        .noneMatch(prefab -> prefab.definition().get(key).isPresent())) {
            String prefab = thinkers.get(0).name();
            entry.foreign("tree", leaf.place(), "")
                    .warnUnlessJavaUses(
                            leaf.type(),
                            leaf.type() + " can never work, as " + prefab + " has no \"" + key + "\"; give it one");
        }
    }

    /** A file of several trees, of which a scenario picks one, is a library; so are the files that a tree includes. */
    private void findUnusedSubtrees(Tree root, Set<Place> included) {
        root.subtrees().forEach((name, subtree) -> {
            if (!root.is("Subtree")
                    && !included.contains(subtree.place())
                    && subtree.place().file().equals(root.place().file())) {
                dead.put(subtree.place(), "nothing uses the subtree \"" + name + "\"; remove it");
            }
        });
    }

    /** Which of success, failure and being skipped a node can end in. */
    private Set<Status> ends(Tree node) {
        List<Tree> children = node.children();
        String type = Names.fold(node.type());
        live.add(node.place());
        if (children.isEmpty()) {
            return endsOfLeaf(node, type);
        }
        Flow flow = Flow.named(type);
        if (flow != null) {
            return endsOfFlow(node, flow);
        }
        if (trees.composites.find(type) == null) {
            children.forEach(this::ends);
            return any();
        }
        Set<Status> ends = any();
        for (Tree child : children) {
            String factor =
                    type.equals("utility") ? "score" : type.matches("random(sequence|selector|choice)") ? "weight" : "";
            if (isZero(child, factor)) {
                bury(child, "its " + factor + " is 0; raise that");
            } else if (type.equals("limit") ? isZero(node, "count") : isLoop(type) && isZero(node, "times")) {
                bury(child, "the " + node.type() + " above it allows 0; raise that");
            } else if (type.equals("repeat") && node.parameter("times") == null) {
                ends = ends(child);
                ends.remove(Status.SUCCESS);
                ends.removeIf(end -> end == Status.FAILURE && says(node, "ignoreFailure", "true"));
            } else {
                ends(child);
            }
        }
        return ends;
    }

    private static boolean isLoop(String type) {
        return type.equals("repeat") || type.equals("retry");
    }

    private Set<Status> endsOfFlow(Tree node, Flow flow) {
        List<Tree> children = node.children();
        Status onward = flow.onward();
        if (onward != null) {
            return endsOfChain(node, onward);
        }
        if (flow == Flow.GUARD && says(node, "if", "false")) {
            bury(children.get(0), "its Guard never holds; change that");
            return EnumSet.of(Status.FAILURE);
        }
        Set<Status> first = ends(children.get(0));
        if (flow == Flow.IF_ELSE) {
            for (int i = 1; i < children.size(); i++) {
                if (first.contains(i == 1 ? Status.SUCCESS : Status.FAILURE)) {
                    ends(children.get(i));
                } else {
                    bury(
                            children.get(i),
                            never(children.get(0), i == 1 ? Status.SUCCESS : Status.FAILURE) + "; change that");
                }
            }
            return any();
        }
        Set<Status> ends = flow == Flow.GUARD ? EnumSet.of(Status.FAILURE) : EnumSet.noneOf(Status.class);
        first.forEach(end -> ends.add(flow.outcome(end)));
        return ends;
    }

    private Set<Status> endsOfChain(Tree node, Status onward) {
        Set<Status> ends = EnumSet.noneOf(Status.class);
        Tree last = null;
        Tree previous = null;
        for (Tree child : node.children()) {
            if (last != null) {
                bury(child, never(last, onward) + "; move this above it");
                continue;
            }
            if (onward == Status.FAILURE && previous != null && previous.is("Wander") && child.is("MeetNeeds")) {
                section.foreign("tree", child.place(), "")
                        .warn(
                                "MeetNeeds will hardly ever run, as Wander fails only when it is stuck; move this above it");
            }
            previous = child;
            Set<Status> own = ends(child);
            ends.addAll(own);
            last = own.contains(onward) || own.contains(Status.SKIPPED) ? null : child;
        }
        if (last != null) {
            ends.removeAll(EnumSet.of(onward, Status.SKIPPED));
        } else if (ends.contains(Status.SKIPPED)) {
            ends.add(onward);
        }
        return ends;
    }

    private Set<Status> endsOfLeaf(Tree leaf, String type) {
        if (!variants.of(type).isEmpty()) {
            return any();
        }
        if (type.equals("wait")) {
            return leaf.parameter("seconds") == null ? EnumSet.noneOf(Status.class) : EnumSet.of(Status.SUCCESS);
        }
        boolean isCheck = type.equals("check");
        if (type.equals("succeed") || (isCheck && says(leaf, "if", "true"))) {
            return EnumSet.of(Status.SUCCESS);
        }
        if (type.equals("fail") || (isCheck && says(leaf, "if", "false"))) {
            return EnumSet.of(Status.FAILURE);
        }
        return isCheck || trees.setup.leaves().find(type) != null ? EnumSet.of(Status.SUCCESS, Status.FAILURE) : any();
    }

    private static Set<Status> any() {
        return EnumSet.of(Status.SUCCESS, Status.FAILURE, Status.SKIPPED);
    }

    private static String never(Tree node, Status end) {
        return node.name() + " on line " + node.place().line() + " never "
                + (end == Status.SUCCESS ? "succeeds" : "fails");
    }

    private static boolean says(Tree node, String parameter, String word) {
        Located given = node.parameter(parameter);
        return given != null && Names.fold(given.value().toString()).equals(word);
    }

    private static boolean isZero(Tree node, String parameter) {
        Located given = node.parameter(parameter);
        return given != null && Decimals.parse(given.value().toString()) == 0;
    }

    private void bury(Tree node, String why) {
        dead.put(node.place(), node.name() + " can never run, as " + why + ", or remove this");
    }
}
