package dev.tickwork.bt.gdx;

import com.google.common.collect.Lists;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.bt.gdx.Line.Call;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns each of gdx-ai's own tasks into the nodes that behave as it does. */
final class Tasks {
    private static final int MANY = Integer.MAX_VALUE;

    private final Call call;
    private final List<Task> children;
    private final Attributes attributes;

    private Tasks(Call call, List<Task> children) {
        this.call = call;
        this.children = children;
        this.attributes = new Attributes(call);
    }

    /** Null if gdx-ai has no task of this folded name. */
    static @Nullable Tree builtIn(String name, Call call, List<Task> children) {
        Tasks task = new Tasks(call, children);
        Tree tree = task.translate(name);
        if (tree != null) {
            task.attributes.finish();
        }
        return tree;
    }

    static void requireChildren(Call call, List<Task> children, int least, int most) {
        if (children.size() < least) {
            throw new ContentException(call.place(), call.name() + " needs a task indented below it");
        }
        if (children.size() > most) {
            throw new ContentException(
                    children.get(most).node().place(),
                    call.name() + " takes " + (most == 0 ? "no task" : "only one task")
                            + " below it; check this line's indentation");
        }
    }

    private @Nullable Tree translate(String name) {
        return switch (name) {
            case "sequence" -> node("MemorySequence", 1, MANY);
            case "selector" -> node("MemorySelector", 1, MANY);
            case "randomsequence" -> unweighted(node("RandomSequence", 1, MANY));
            case "randomselector" -> unweighted(node("RandomSelector", 1, MANY));
            case "dynamicguardselector" -> firstWhoseGuardsHold();
            case "parallel" -> parallel();
            case "alwayssucceed" -> node("Succeed", 1, 1);
            case "alwaysfail" -> node("Fail", 1, 1);
            case "invert" -> node("Invert", 1, 1);
            case "repeat" -> repeat();
            case "untilsuccess" ->
                node("Until", 1, 1).with("status", "success").with("perTick", Foreign.LOOPS_PER_TICK);
            case "untilfail" -> node("Until", 1, 1).with("status", "failure").with("perTick", Foreign.LOOPS_PER_TICK);
            case "semaphoreguard" ->
                node("Limit", 1, 1)
                        .with("pool", attributes.required("name"))
                        .with("count", attributes.or("count", "1"));
            case "random" -> random();
            case "success" -> node("Succeed", 0, 0);
            case "failure" -> node("Fail", 0, 0);
            case "wait" -> node("Wait", 0, 0).with("seconds", Distributions.amount(attributes.required("seconds")));
            default -> null;
        };
    }

    private Tree node(String type, int least, int most) {
        requireChildren(call, children, least, most);
        return Foreign.node(type, call.place(), Task.guarded(children));
    }

    /** A leaf's own attribute called weight must not sway the draw. */
    private static Tree unweighted(Tree parent) {
        return parent.withChildren(Lists.transform(
                parent.children(),
                child -> child.parameter("weight") == null ? child : Foreign.node("Sequence", child.place(), child)));
    }

    private Tree firstWhoseGuardsHold() {
        requireChildren(call, children, 1, MANY);
        Task last = children.get(children.size() - 1);
        Tree chain = last.guards().isEmpty()
                ? last.node()
                : Foreign.node("IfElse", last.node().place(), last.condition(), last.node());
        for (Task child : Lists.reverse(children.subList(0, children.size() - 1))) {
            chain = Foreign.node("IfElse", child.node().place(), child.condition(), child.node(), chain);
        }
        return chain;
    }

    private Tree parallel() {
        Tree parallel = node("Parallel", 1, MANY);
        if (attributes.oneOf("policy", "sequence", "selector").equals("selector")) {
            parallel = parallel.with("success", "1").with("failure", Integer.toString(children.size()));
        }
        return attributes.oneOf("orchestrator", "resume", "join").equals("resume")
                ? parallel.with("restart", "true")
                : parallel;
    }

    private Tree repeat() {
        Tree repeat = node("Repeat", 1, 1).with("ignoreFailure", "true");
        Located times = Distributions.count(attributes.or("times", "-1"));
        return Decimals.parse(times.value().toString()) < 0
                ? repeat.with("perTick", Foreign.LOOPS_PER_TICK)
                : repeat.with("times", times);
    }

    private Tree random() {
        Tree child = node("Succeed", 0, 1);
        Located odds = Distributions.amount(attributes.or("success", "0.5"));
        Tree draw = Foreign.node("Check", call.place()).with("if", "chance(" + odds.value() + ")");
        return children.isEmpty() ? draw : Foreign.node("MemorySequence", call.place(), child, draw);
    }
}
