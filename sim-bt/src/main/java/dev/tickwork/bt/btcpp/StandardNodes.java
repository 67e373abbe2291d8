package dev.tickwork.bt.btcpp;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns one use of a node that is built into BehaviorTree.CPP into nodes of ours that behave as it does. */
final class StandardNodes {
    private static final int ANY = Integer.MAX_VALUE;

    private record Rule(String id, int leastChildren, int mostChildren, Function<StandardNodes, Tree> translation) {}

    private static final ImmutableMap<String, Rule> RULES = Maps.uniqueIndex(
            List.of(
                    same("Sequence", 1, ANY, "MemorySequence"),
                    same("AsyncSequence", 1, ANY, "MemorySequence"),
                    same("Fallback", 1, ANY, "MemorySelector"),
                    same("AsyncFallback", 1, ANY, "MemorySelector"),
                    same("ReactiveSequence", 1, ANY, "Sequence"),
                    same("ReactiveFallback", 1, ANY, "Selector"),
                    same("SequenceWithMemory", 1, ANY, DialectNodes.SEQUENCE_WITH_MEMORY),
                    same("SequenceStar", 1, ANY, DialectNodes.SEQUENCE_WITH_MEMORY),
                    same("WhileDoElse", 2, 3, "IfElse"),
                    same("Inverter", 1, 1, "Invert"),
                    same("ForceSuccess", 1, 1, "Succeed"),
                    same("ForceFailure", 1, 1, "Fail"),
                    same("AlwaysSuccess", 0, 0, "Succeed"),
                    same("AlwaysFailure", 0, 0, "Fail"),
                    new Rule("IfThenElse", 2, 3, StandardNodes::ifThenElse),
                    new Rule("TryCatch", 2, ANY, StandardNodes::tryCatch),
                    new Rule("Parallel", 1, ANY, StandardNodes::parallel),
                    new Rule("ParallelAll", 1, ANY, StandardNodes::parallelAll),
                    new Rule("Switch2", 3, 3, StandardNodes::switchOver),
                    new Rule("Switch3", 4, 4, StandardNodes::switchOver),
                    new Rule("Switch4", 5, 5, StandardNodes::switchOver),
                    new Rule("Switch5", 6, 6, StandardNodes::switchOver),
                    new Rule("Switch6", 7, 7, StandardNodes::switchOver),
                    new Rule("Repeat", 1, 1, use -> use.counted("Repeat", "num_cycles")),
                    new Rule("RetryUntilSuccessful", 1, 1, use -> use.counted("Retry", "num_attempts")),
                    new Rule("KeepRunningUntilFailure", 1, 1, StandardNodes::keepRunning),
                    new Rule("Timeout", 1, 1, StandardNodes::timeout),
                    new Rule("Delay", 1, 1, use -> use.timed("Delay", use.count("delay_msec", 0))),
                    new Rule("Sleep", 0, 0, use -> use.timed("Wait", use.count("msec", 0))),
                    new Rule("RunOnce", 1, 1, StandardNodes::runOnce),
                    new Rule("Precondition", 1, 1, StandardNodes::precondition),
                    new Rule("LoopInt", 1, 1, use -> use.loop(Evidence.NUMBER)),
                    new Rule("LoopDouble", 1, 1, use -> use.loop(Evidence.NUMBER)),
                    new Rule("LoopBool", 1, 1, use -> use.loop(Evidence.FLAG)),
                    new Rule("LoopString", 1, 1, use -> use.loop(Evidence.TEXT)),
                    new Rule(
                            "Script",
                            0,
                            0,
                            use -> use.shapes.set(use.script("code").assignments())),
                    new Rule(
                            "ScriptCondition",
                            0,
                            0,
                            use -> use.shapes.check(use.script("code").condition())),
                    new Rule("SetBlackboard", 0, 0, use -> use.assign("output_key", use.term("value"))),
                    new Rule("UnsetBlackboard", 0, 0, use -> use.assign("key", Term.Literal.untyped(""))),
                    new Rule("WasEntryUpdated", 0, 0, StandardNodes::wasUpdated),
                    new Rule("SkipUnlessUpdated", 1, 1, use -> use.onlyIf(use.wasUpdated(), "SKIPPED")),
                    new Rule("WaitValueUpdate", 1, 1, use -> use.onlyIf(use.wasUpdated(), "RUNNING"))),
            rule -> Names.fold(rule.id));

    private final Ports ports;
    private final List<Tree> children;
    private final Scope scope;
    private final Keys keys;
    private final Shapes shapes;

    StandardNodes(Ports ports, List<Tree> children, Scope scope, Keys keys) {
        this.ports = ports;
        this.children = children;
        this.scope = scope;
        this.keys = keys;
        this.shapes = new Shapes(keys, ports.place());
    }

    private static Rule same(String id, int leastChildren, int mostChildren, String ours) {
        return new Rule(id, leastChildren, mostChildren, use -> use.shapes.node(ours, use.children));
    }

    /** How BehaviorTree.CPP spells the built-in node of this name in any letter case; null if it has none. */
    static @Nullable String spelling(String id) {
        Rule rule = RULES.get(Names.fold(id));
        return rule == null ? null : rule.id;
    }

    Tree translate(String id) {
        Rule rule = requireNonNull(RULES.get(Names.fold(id)));
        checkChildren(ports, rule.id, children.size(), rule.leastChildren, rule.mostChildren);
        Tree tree = rule.translation.apply(this);
        ports.checkAllTaken();
        return tree;
    }

    static void checkChildren(Ports ports, String id, int count, int least, int most) {
        if (count < least || count > most) {
            String wanted = least == most ? "" + least : most == ANY ? "at least " + least : least + " or " + most;
            throw ports.fault("<" + id + "> takes " + wanted + (wanted.endsWith("1") ? " child" : " children")
                    + ", got " + count);
        }
    }

    private Tree ifThenElse() {
        return shapes.branch(
                children.get(0), children.get(1), children.size() == 3 ? lastChild() : shapes.node("Fail"));
    }

    private Tree tryCatch() {
        if (ports.flag("catch_on_halt", false)) {
            throw ports.fault("no node is ticked while it is being halted; clean up with _onHalted instead");
        }
        return shapes.branch(
                shapes.node("MemorySequence", children.subList(0, children.size() - 1)),
                shapes.node("Succeed"),
                shapes.node("MemorySequence", shapes.node("Succeed", lastChild()), shapes.node("Fail")));
    }

    private Tree parallel() {
        Term success = threshold("success_count", "-1");
        Term failure = threshold("failure_count", "1");
        int successes = fixedThreshold(success);
        int failures = fixedThreshold(failure);
        if (successes > 0 && failures > 0 && children.stream().noneMatch(Shapes::maySkip)) {
            // It also fails as soon as too few children are left to succeed.
            return shapes.node("Parallel", children)
                    .with("success", String.valueOf(successes))
                    .with("failure", String.valueOf(Math.min(failures, children.size() - successes + 1)));
        }
        return shapes.node(DialectNodes.PARALLEL, children)
                .with("success", amount(success))
                .with("failure", amount(failure));
    }

    private Tree parallelAll() {
        return shapes.node(DialectNodes.PARALLEL_ALL, children).with("failure", amount(threshold("max_failures", "1")));
    }

    private Term threshold(String port, String fallback) {
        return whole(port, ports.or(port, fallback), -children.size() - 1, children.size());
    }

    /** The number of children meant, or 0 if a key holds it. */
    private int fixedThreshold(Term count) {
        return count instanceof Term.Literal fixed
                ? DialectNodes.threshold(Integer.parseInt(fixed.text()), children.size())
                : 0;
    }

    private Tree switchOver() {
        Term variable = term("variable");
        Tree rest = lastChild();
        for (int i = children.size() - 1; i >= 1; i--) {
            Tree matches = shapes.check(Term.of("==", variable, term("case_" + i)));
            rest = shapes.node("IfElse", matches, children.get(i - 1), rest);
        }
        return rest;
    }

    private Tree counted(String loop, String port) {
        Term times = count(port, -1);
        Tree endless = shapes.node(loop, children);
        if (times.equals(Term.number(-1))) {
            return endless;
        }
        if (times instanceof Term.Read) {
            times = Term.of("?", Term.of("==", times, Term.number(-1)), Term.number(1_000_000_000), times);
        }
        return endless.with("times", amount(times));
    }

    /** After a success the wait keeps it running, and the next tick starts from the child again. */
    private Tree keepRunning() {
        return shapes.node("Sequence", children.get(0), shapes.node("Wait"));
    }

    /** A limit of 0 is no limit. */
    private Tree timeout() {
        Term limit = count("msec", 0);
        if (limit instanceof Term.Read) {
            return timed(
                    "Timeout", Term.of("?", Term.of(">", limit, Term.number(0)), limit, Term.number(2_000_000_000)));
        }
        return limit.equals(Term.number(0)) ? shapes.node("MemorySequence", children) : timed("Timeout", limit);
    }

    private Tree timed(String type, Term milliseconds) {
        Object seconds = milliseconds instanceof Term.Literal fixed
                ? Decimals.format(Integer.parseInt(fixed.text()) / 1000.0)
                : amount(Term.of("/", milliseconds, Term.number(1000)));
        return shapes.node(type, children).with("seconds", seconds);
    }

    private Tree runOnce() {
        return shapes.node("RunOnce", children).with("skip", String.valueOf(ports.flag("then_skip", true)));
    }

    private Tree precondition() {
        Tree test = shapes.check(script("if").condition());
        return onlyIf(test, ports.oneOf("else", "FAILURE", "FAILURE", "SUCCESS", "SKIPPED", "RUNNING"));
    }

    private Tree onlyIf(Tree test, String otherwise) {
        return shapes.onlyIf(test, children.get(0), otherwise);
    }

    private Tree loop(Evidence type) {
        String queue = ports.require("queue");
        if (Scope.isPointer(queue)) {
            throw ports.fault("the blackboard holds no lists; write the values here, as in queue=\"1;2;3\"");
        }
        String output = ports.filled("value");
        Key value = output == null ? scope.hidden("value") : scope.named("value", output);
        List<Term> steps = new ArrayList<>();
        for (String item : Splitter.on(';').omitEmptyStrings().split(queue)) {
            steps.add(new Term.Assignment(value, "=", new Term.Literal(item, type)));
        }
        return shapes.node(DialectNodes.LOOP, children)
                .with("steps", keys.effects(steps, false, ports.place()))
                .with("then", Names.fold(ports.oneOf("if_empty", "SUCCESS", "SUCCESS", "FAILURE", "SKIPPED")));
    }

    private Tree assign(String port, Term value) {
        return shapes.set(List.of(new Term.Assignment(scope.named(port, ports.require(port)), "=", value)));
    }

    /** Scripts raise a flag when they assign the key. What Java does to it shows against a copy. */
    private Tree wasUpdated() {
        Key entry = scope.named("entry", ports.require("entry"));
        Key raised = scope.hidden(entry.written + "_updated");
        Key copy = scope.hidden(entry.written + "_seen");
        entry.updateFlags.add(raised);
        Term value = new Term.Read(entry);
        return shapes.node(
                "Sequence",
                shapes.check(Term.of("||", new Term.Read(raised), Term.of("!=", value, new Term.Read(copy)))),
                shapes.set(List.of(
                        new Term.Assignment(raised, "=", Term.flag(false)), new Term.Assignment(copy, "=", value))));
    }

    private Tree lastChild() {
        return children.get(children.size() - 1);
    }

    private ScriptParser script(String port) {
        String script = ports.require(port);
        if (Scope.isPointer(script)) {
            throw ports.fault("a script cannot come from the blackboard; write it in \"" + port + "\"");
        }
        return new ScriptParser(script, scope, ports.place());
    }

    private Term term(String port) {
        return scope.term(port, ports.require(port));
    }

    private Term count(String port, int least) {
        return whole(port, ports.require(port), least, Integer.MAX_VALUE);
    }

    private Term whole(String port, String value, int least, int most) {
        if (Scope.isPointer(value)) {
            return scope.term(port, value);
        }
        double number = Decimals.parse(value);
        if (number >= least && number <= most && number == Math.rint(number)) {
            return Term.number((int) number);
        }
        throw ports.fault("\"" + port + "\" must be a {key} or a whole number from " + least
                + (most == Integer.MAX_VALUE ? " up" : " to " + most) + ", got \"" + value + "\"");
    }

    private Located amount(Term term) {
        return keys.amount(term, ports.place());
    }
}
