package dev.tickwork.bt.behavior3;

import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.Foreign;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.content.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns one node of behavior3 into the node that behaves as it does. It removes the properties that it uses. */
record Translation(Place place, List<Tree> children, Map<String, Node> properties) {
    Tree of(String type) {
        return switch (Names.fold(type)) {
            case "sequence" -> node(children.isEmpty() ? "Succeed" : "Sequence");
            case "memsequence" -> node(children.isEmpty() ? "Succeed" : "MemorySequence");
            case "priority" -> node(children.isEmpty() ? "Fail" : "Selector");
            case "mempriority" -> node(children.isEmpty() ? "Fail" : "MemorySelector");
            case "inverter" -> node("Invert");
            case "succeeder" -> node("Succeed");
            case "failer" -> node("Fail");
            case "runner" -> node("Wait");
            case "error" -> node(Behavior3Nodes.ERROR);
            case "wait" -> node("Wait").with("seconds", seconds(take("milliseconds", "0")));
            case "maxtime" -> node("Timeout").with("seconds", seconds(take("maxTime", null)));
            case "limiter" -> node(Behavior3Nodes.LIMITER).with("times", loops(take("maxLoop", null), 1));
            case "repeatuntilfailure" -> loop(node("Repeat"), node("Repeat"));
            case "repeatuntilsuccess" -> loop(node("Retry"), node("Retry"));
            case "repeater" -> loop(countedRepeater(), node("Repeat").with("ignoreFailure", "true"));
            default -> node(Foreign.isOurNode(type) ? Behavior3Nodes.PREFIX + type : type);
        };
    }

    private Tree node(String type) {
        return Foreign.node(type, place, children);
    }

    /** A Repeat of one passes its child's result on, and charges the start to the tick's limit, so that nested loops end. */
    private Tree countedRepeater() {
        return Foreign.node(Behavior3Nodes.REPEATER, place, node("Repeat").with("times", "1"));
    }

    /** To behavior3, a count of 0 is as endless as one of -1. */
    private Tree loop(Tree counted, Tree endless) {
        Located times = loops(take("maxLoop", "-1"), Integer.MIN_VALUE);
        return Decimals.parse(times.value().toString()) > 0
                ? counted.with("times", times)
                : endless.with("perTick", Foreign.LOOPS_PER_TICK);
    }

    private static Located loops(Located written, int least) {
        double count = Decimals.parse(written.value().toString());
        if (count != Math.rint(count) || count < least) {
            throw new ContentException(
                    written.place(),
                    "maxLoop must be a whole number" + (least > 0 ? " above 0" : "") + ", got \"" + written.value()
                            + "\"");
        }
        return written;
    }

    private static Located seconds(Located written) {
        double milliseconds = Decimals.parse(written.value().toString());
        if (!Double.isFinite(milliseconds) || milliseconds < 0) {
            throw new ContentException(
                    written.place(), "expected milliseconds from 0 up, got \"" + written.value() + "\"");
        }
        return new Located(Decimals.format(milliseconds / 1000), written.place());
    }

    private Located take(String name, @Nullable String fallback) {
        for (Node property : properties.values()) {
            if (property.key().equalsIgnoreCase(name)) {
                properties.remove(property.key());
                return new Located(property.text(), property.place());
            }
        }
        if (fallback == null) {
            throw new ContentException(place, "this node needs the property \"" + name + "\"");
        }
        return new Located(fallback, place);
    }
}
