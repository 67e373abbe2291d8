package dev.tickwork.bt;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.Expression;
import dev.tickwork.logic.Expressions;
import dev.tickwork.logic.Leaf;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Mind;
import dev.tickwork.logic.MindFields;
import dev.tickwork.logic.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks one expanded tree, and flattens it into steps. */
final class TreeCompiler {
    /** Any other composite, a game's own included, may be skipped of its own accord. */
    private static final ImmutableSet<String> SKIP_ONLY_WITH_CHILDREN = ImmutableSet.of(
            "randomsequence",
            "randomselector",
            "randomchoice",
            "utility",
            "parallel",
            "repeat",
            "retry",
            "until",
            "wait",
            "timeout",
            "delay",
            "cooldown",
            "limit");

    /** Where a node is being compiled: its lane, and the flattened node around it. */
    private record Site(Lane lane, Step.@Nullable Frame frame, boolean mayVary) {}

    private static final int MOST_STEPS = 5 * NodeCount.MAX_NODES;

    private final Trees trees;
    private final Node entry;
    private final MindFields fields;
    private final LeafVariants variants;
    private final List<Step> steps = new ArrayList<>();

    /** The jumps that lead to whichever step is made next. */
    private final List<Consumer<Step>> onward = new ArrayList<>();

    private final List<OutlineRow> rows = new ArrayList<>();
    /** The row of the node that is being compiled. */
    private @Nullable OutlineRow open;

    TreeCompiler(Trees trees, Node entry, MindFields fields, LeafVariants variants) {
        this.trees = trees;
        this.entry = entry;
        this.fields = fields;
        this.variants = variants;
    }

    Mind compile(Tree root) {
        Branch branch = branch(root, parameters(root), new Lane(trees, steps, null, fields.nextInt()), true);
        // A saved agent holds the numbers of steps, so change this text whenever trees are flattened in another way.
        fields.dependOn(steps.size() + " steps, numbered depth first");
        trees.outlines.add(entry.key(), rows);
        return new Mind() {
            @Override
            public void think(int slot) {
                trees.startsLeft = Trees.STARTS_PER_THOUGHT;
                branch.tick(slot);
            }

            @Override
            public void halt(int slot) {
                branch.halt(slot);
            }
        };
    }

    private Branch branch(Tree node, Node parameters, Lane lane, boolean mayVary) {
        int first = steps.size();
        emit(node, parameters, new Site(lane, null, mayVary)).endBranch();
        return new Branch(trees, lane, steps.get(first), steps.size());
    }

    /** Emits at least one step, the first of which is the way in. */
    private Exits emit(Tree node, Node parameters, Site site) {
        fields.dependOn(Shape.of(node));
        if (site.mayVary && node.children().isEmpty()) {
            variants.noteUse(node.type());
        }
        if (site.mayVary
                && node.children().isEmpty()
                && !variants.of(node.type()).isEmpty()) {
            return varied(node, parameters, site);
        }
        return inRow(node, () -> unvaried(node, parameters, site));
    }

    private Exits inRow(Tree node, Supplier<Exits> emitter) {
        OutlineRow row = new OutlineRow(node, open, rows.size());
        rows.add(row);
        open = row;
        Exits exits = emitter.get();
        open = row.parent;
        return exits;
    }

    private Exits unvaried(Tree node, Node parameters, Site site) {
        Flow flow = Flow.named(node.type());
        if (flow != null) {
            return flow(node, flow, parameters, site);
        }
        Function<CompositeUse, Composite> composite = trees.composites.find(node.type());
        if (composite != null) {
            return composite(node, composite, parameters, site);
        }
        if (trees.standIns != null
                && !node.children().isEmpty()
                && trees.setup.leaves().find(node.type()) == null) {
            parameters.members();
            return flow(node, Flow.MEMORY_SEQUENCE, parameters, site);
        }
        return leaf(node, parameters, site);
    }

    private Exits flow(Tree node, Flow flow, Node parameters, Site around) {
        Expressions expressions = trees.setup.expressions();
        List<Tree> children = children(node, flow.leastChildren, flow.mostChildren);
        if (children.isEmpty()) {
            Expression.Truth test = flow == Flow.CHECK
                    ? expressions.truth(parameters.get("if"))
                    : flow == Flow.SET
                            ? expressions.effect(parameters.get("do"))
                            : (self, other) -> flow == Flow.SUCCEED;
            return test(node, around, slot -> test.test(slot, -1));
        }
        Status goesOnAt = flow.onward();
        if (goesOnAt != null && children.stream().allMatch(this::maySkip)) {
            // Jumps cannot tell whether all the children were skipped.
            return composite(node, use -> Composites.chain(use, goesOnAt, flow.resumes()), parameters, around);
        }
        Step.Frame frame = new Step.Frame(requireNonNull(open), flow, around.frame);
        Site site = new Site(around.lane, frame, around.mayVary);
        Exits exits = new Exits();
        if (goesOnAt != null) {
            chain(children, flow, goesOnAt, site, exits);
        } else if (flow == Flow.IF_ELSE) {
            choose(emit(children.get(0), site), children.subList(1, children.size()), site, exits);
        } else if (flow == Flow.GUARD) {
            Expression.Truth test = expressions.truth(parameters.get("if"));
            choose(test(null, site, slot -> test.test(slot, -1)), children, site, exits);
        } else {
            exits.add(emit(children.get(0), site), flow::outcome);
        }
        frame.end = steps.size();
        return exits;
    }

    private void chain(List<Tree> children, Flow flow, Status goesOnAt, Site site, Exits exits) {
        List<Step> entries = new ArrayList<>();
        for (Tree child : children) {
            int first = steps.size();
            Exits ways = emit(child, site);
            entries.add(steps.get(first));
            if (entries.size() < children.size()) {
                onward.addAll(ways.take(goesOnAt));
                onward.addAll(ways.take(Status.SKIPPED));
            }
            exits.add(ways, flow::outcome);
        }
        if (flow.resumes()) {
            entries.get(0).resumeAmong(entries, steps.size());
        }
    }

    /** Leads a test's success to the first of the ways, and its failure to the second if there is one. */
    private void choose(Exits test, List<Tree> ways, Site site, Exits exits) {
        for (int i = 0; i < ways.size(); i++) {
            onward.addAll(test.take(i == 0 ? Status.SUCCESS : Status.FAILURE));
            exits.add(emit(ways.get(i), site), status -> status);
        }
        exits.add(test, status -> status);
    }

    /** A leaf name that prefabs give meanings of their own: a test of the prefab before each meaning. */
    private Exits varied(Tree node, Node parameters, Site around) {
        Site site = new Site(around.lane, around.frame, false);
        Exits exits = new Exits();
        for (LeafVariants.Variant variant : variants.of(node.type())) {
            Exits test = test(null, site, variant::applies);
            onward.addAll(test.take(Status.SUCCESS));
            int meaning = rows.size();
            exits.add(
                    emit(variant.tree(), variant.isOnlyAName() ? parameters : parameters(variant.tree()), site),
                    status -> status);
            rows.get(meaning).standFor(node, variant::applies);
            onward.addAll(test.take(Status.FAILURE));
        }
        int usual = rows.size();
        if (known().stream().anyMatch(node::is)) {
            exits.add(emit(node, parameters, site), status -> status);
        } else {
            variants.checkCovered(node, entry.key());
            exits.add(inRow(node, () -> test(node, site, slot -> false)), status -> status);
        }
        List<LeafVariants.Variant> others = variants.of(node.type());
        rows.get(usual).standFor(node, slot -> others.stream().noneMatch(variant -> variant.applies(slot)));
        return exits;
    }

    private Exits leaf(Tree node, Node parameters, Site site) {
        Function<LeafUse, ? extends Leaf> maker = trees.setup.leaves().find(node.type());
        Leaf leaf =
                trees.standIns == null || node.type().isEmpty() ? null : trees.standIns.replace(node, maker != null);
        if (leaf == null && maker != null) {
            LeafUse use = new LeafUse(parameters, fields);
            leaf = maker.apply(use);
            String key = use.prefabKeyNeeded();
            if (key != null && site.mayVary) {
                trees.setup.review(() -> TreeReview.checkNeed(trees.setup, entry, node, key));
            }
        } else {
            // These parameters cannot be judged.
            parameters.members();
        }
        if (leaf != null) {
            children(node, 0, 0);
        } else if (!node.type().isEmpty()) {
            fault(node, Names.unknown(node.children().isEmpty() ? "leaf" : "composite", node.type(), known()));
            node.children().forEach(child -> emit(child, site));
        }
        Step step = step(node, site);
        step.action = leaf instanceof Action action ? action : null;
        step.condition = leaf instanceof Condition condition ? condition : null;
        return Exits.of(step);
    }

    private Exits composite(Tree node, Function<CompositeUse, Composite> maker, Node parameters, Site site) {
        Step step = step(node, site);
        List<Node> childParameters = new ArrayList<>();
        CompositeUse use = new CompositeUse(parameters, fields, new CompositeUse.Children() {
            @Override
            public List<Branch> compile(int least, int most, boolean sideBySide) {
                List<Branch> branches = new ArrayList<>();
                for (Tree child : children(node, least, most)) {
                    if (sideBySide || branches.isEmpty()) {
                        step.childLanes.add(new Lane(trees, steps, step, fields.nextInt()));
                    }
                    childParameters.add(TreeCompiler.this.parameters(child));
                    branches.add(branch(
                            child,
                            childParameters.get(branches.size()),
                            step.childLanes.get(step.childLanes.size() - 1),
                            site.mayVary));
                }
                return branches;
            }

            @Override
            public Node parameters(int child) {
                return childParameters.get(child);
            }
        });
        step.composite = maker.apply(use);
        if (use.mostChildren == 0) {
            children(node, 0, 0);
        }
        return Exits.of(step);
    }

    private Exits emit(Tree node, Site site) {
        return emit(node, parameters(node), site);
    }

    private Exits test(@Nullable Tree node, Site site, Condition condition) {
        Step step = step(node, site);
        step.condition = condition;
        return Exits.of(step);
    }

    private Step step(@Nullable Tree node, Site site) {
        if (steps.size() == MOST_STEPS) {
            throw new ContentException(
                    entry.place(),
                    "with its prefabs' own leaves, the tree has more than the limit of " + MOST_STEPS + " leaves");
        }
        OutlineRow row = node == null ? null : open;
        Step step = new Step(steps.size(), site.lane, row, site.frame);
        if (row != null) {
            row.step = step;
        }
        steps.add(step);
        onward.forEach(jump -> jump.accept(step));
        onward.clear();
        return step;
    }

    /** A node's children; after a fault, as many as it can have, so that checking goes on. */
    private List<Tree> children(Tree node, int least, int most) {
        List<Tree> children = new ArrayList<>(node.children());
        if (children.size() < least || children.size() > most) {
            String wanted = most == 0
                    ? "no children"
                    : least == most
                            ? (least == 1 ? "one child" : least + " children")
                            : most == Integer.MAX_VALUE
                                    ? least + " or more children"
                                    : least + " to " + most + " children";
            fault(node, node.type() + " takes " + wanted + ", got " + children.size());
        }
        while (children.size() < least) {
            children.add(Tree.node("Fail"));
        }
        return children.subList(0, Math.min(most, children.size()));
    }

    /** False for a node that surely gives a result. A leaf that skips counts as giving one. */
    private boolean maySkip(Tree node) {
        Flow flow = Flow.named(node.type());
        if (flow != null && flow.onward() != null) {
            return node.children().stream().allMatch(this::maySkip);
        }
        boolean skipsAlone = trees.composites.find(node.type()) != null
                && !SKIP_ONLY_WITH_CHILDREN.contains(Names.fold(node.type()));
        return skipsAlone
                || node.children().stream().anyMatch(this::maySkip)
                || variants.of(node.type()).stream().anyMatch(variant -> !variant.isOnlyAName());
    }

    private Node parameters(Tree node) {
        Node parameters = entry.foreign(node.type(), node.place(), node.parameters());
        // Asking for anything has the keys that nobody asks for reported.
        parameters.get("name");
        return parameters;
    }

    private List<String> known() {
        List<String> names = new ArrayList<>(trees.setup.leaves().names());
        names.addAll(trees.composites.names());
        Arrays.stream(Flow.values()).forEach(flow -> names.addAll(flow.spellings));
        names.add("Subtree");
        return names;
    }

    private void fault(Tree node, String message) {
        Expander.fault(entry, node.place(), message);
    }
}
