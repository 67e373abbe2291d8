package dev.tickwork.bt.btcpp;

import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.content.Place;
import java.util.List;

/** Builds the few shapes of our nodes that most of BehaviorTree.CPP's reduce to, for one element of a file. */
final class Shapes {
    private final Keys keys;
    private final Place place;

    Shapes(Keys keys, Place place) {
        this.keys = keys;
        this.place = place;
    }

    Tree node(String type, Tree... children) {
        return node(type, List.of(children));
    }

    Tree node(String type, List<Tree> children) {
        return Foreign.node(type, place, children);
    }

    Tree check(Term condition) {
        return node("Check").with("if", keys.condition(condition, place));
    }

    Tree set(List<Term> assignments) {
        return node("Set").with("do", keys.effects(assignments, true, place));
    }

    Tree skipIf(Term condition, Tree child) {
        return node("Skip", child).with("if", keys.condition(condition, place));
    }

    /** Runs the test to its end, then one of the others. Is skipped if the test or that one is. */
    Tree branch(Tree test, Tree yes, Tree no) {
        if (!maySkip(test) && isBare(no, "Fail") && !maySkip(yes)) {
            return node("MemorySequence", test, yes);
        }
        if (!maySkip(test) && isBare(yes, "Succeed") && !maySkip(no)) {
            return node("MemorySelector", test, no);
        }
        return node(DialectNodes.IF_THEN_ELSE, test, yes, no);
    }

    /** Starts the child if the test succeeds; otherwise has the status named. */
    Tree onlyIf(Tree test, Tree child, String otherwise) {
        return switch (otherwise) {
            case "SUCCESS" -> branch(node("Invert", test), node("Succeed"), child);
            case "SKIPPED" -> branch(test, child, skipIf(Term.flag(true), node("Succeed")));
            case "RUNNING" -> branch(node("Retry", test), child, node("Fail"));
            default -> branch(test, child, node("Fail"));
        };
    }

    private static boolean isBare(Tree tree, String type) {
        return tree.is(type) && tree.children().isEmpty();
    }

    /** False only if it is sure that the tree is never skipped. */
    static boolean maySkip(Tree tree) {
        return switch (tree.type()) {
            case "Skip", "RunOnce", "Subtree", DialectNodes.LOOP -> true;
            case "Sequence", "Selector", "MemorySequence", "MemorySelector" ->
                tree.children().stream().allMatch(Shapes::maySkip);
            default -> tree.children().stream().anyMatch(Shapes::maySkip);
        };
    }
}
