package dev.tickwork.bt.btcpp;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The pre- and post-conditions that any node may carry. */
final class Conditions {
    private static final ImmutableList<String> NAMES = ImmutableList.of(
            "_failureIf", "_successIf", "_skipIf", "_while", "_onSuccess", "_onFailure", "_post", "_onHalted");

    private final Map<String, ScriptParser> scripts = new LinkedHashMap<>();
    private final Keys keys;
    private final Place place;
    private final Shapes shapes;

    Conditions(Ports ports, Scope scope, Keys keys) {
        this.keys = keys;
        this.place = ports.place();
        this.shapes = new Shapes(keys, place);
        for (String name : NAMES) {
            String script = ports.filled(name);
            if (script != null) {
                scripts.put(name, new ScriptParser(script, scope, place));
            }
        }
    }

    /** From the inside out, so that they apply in BehaviorTree.CPP's order. */
    Tree around(Tree node) {
        Tree tree = node;
        List<Term> halted = assignments("_onHalted");
        if (!halted.isEmpty()) {
            tree = shapes.node(DialectNodes.ON_HALTED, tree).with("do", keys.effects(halted, true, place));
        }
        tree = wrap(
                tree,
                "_while",
                (test, inner) -> shapes.skipIf(Term.of("!", test), inner).with("recheck", "true"));
        tree = wrap(tree, "_skipIf", shapes::skipIf);
        tree = wrap(
                tree, "_successIf", (test, inner) -> shapes.branch(shapes.check(test), shapes.node("Succeed"), inner));
        tree = wrap(
                tree, "_failureIf", (test, inner) -> shapes.onlyIf(shapes.check(Term.of("!", test)), inner, "FAILURE"));

        List<Term> always = assignments("_post");
        List<Term> success = ImmutableList.copyOf(Iterables.concat(assignments("_onSuccess"), always));
        List<Term> failure = ImmutableList.copyOf(Iterables.concat(assignments("_onFailure"), always));
        if (success.isEmpty() && failure.isEmpty()) {
            return tree;
        }
        return shapes.branch(
                tree,
                success.isEmpty() ? shapes.node("Succeed") : shapes.set(success),
                failure.isEmpty() ? shapes.node("Fail") : shapes.node("Fail", shapes.set(failure)));
    }

    private Tree wrap(Tree tree, String name, BiFunction<Term, Tree, Tree> wrapper) {
        ScriptParser script = scripts.get(name);
        return script == null ? tree : wrapper.apply(script.condition(), tree);
    }

    private List<Term> assignments(String name) {
        ScriptParser script = scripts.get(name);
        return script == null ? List.of() : script.assignments();
    }
}
