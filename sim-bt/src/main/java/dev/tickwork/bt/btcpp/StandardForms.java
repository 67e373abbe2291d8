package dev.tickwork.bt.btcpp;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import org.jspecify.annotations.Nullable;

/** Writes a node of ours as one that is built into BehaviorTree.CPP, where that reads back the same. */
final class StandardForms {
    private static final ImmutableMap<String, String> WITHOUT_PORTS = ImmutableMap.<String, String>builder()
            .put("memorysequence", "Sequence")
            .put("memoryselector", "Fallback")
            .put("sequence", "ReactiveSequence")
            .put("selector", "ReactiveFallback")
            .put("ifelse", "WhileDoElse")
            .put("aotherwiseb", "WhileDoElse")
            .put("invert", "Inverter")
            .put("succeed", "ForceSuccess")
            .put("fail", "ForceFailure")
            .put(Names.fold(DialectNodes.IF_THEN_ELSE), "IfThenElse")
            .put(Names.fold(DialectNodes.SEQUENCE_WITH_MEMORY), "SequenceWithMemory")
            .buildOrThrow();

    private StandardForms() {}

    /** Whether every use of this class has a standard form, so that a palette can do without it. */
    static boolean covers(String type) {
        return WITHOUT_PORTS.containsKey(Names.fold(type));
    }

    /** Without its name and children; null if there is no such form. */
    static @Nullable Tag of(Tree node) {
        String type = Names.fold(node.type());
        if (!node.parameters().isEmpty()) {
            return switch (type) {
                case "repeat" -> scaled(node, "times", 1, "Repeat", "num_cycles");
                case "retry" -> scaled(node, "times", 1, "RetryUntilSuccessful", "num_attempts");
                case "timeout" -> scaled(node, "seconds", 1000, "Timeout", "msec");
                case "delay" -> scaled(node, "seconds", 1000, "Delay", "delay_msec");
                case "wait" -> scaled(node, "seconds", 1000, "Sleep", "msec");
                default -> null;
            };
        }
        String same = WITHOUT_PORTS.get(type);
        if (same != null) {
            return new Tag(node.children().isEmpty() ? same.replace("Force", "Always") : same);
        }
        return switch (type) {
            case "repeat" -> new Tag("Repeat").with("num_cycles", "-1");
            case "retry" -> new Tag("RetryUntilSuccessful").with("num_attempts", "-1");
            case "runonce" -> new Tag("RunOnce").with("then_skip", "false");
            default -> null;
        };
    }

    /** For a node whose one parameter is a plain number that the port can hold exactly. */
    private static @Nullable Tag scaled(Tree node, String parameter, int scale, String id, String port) {
        Located given = node.parameters().size() == 1 ? node.parameter(parameter) : null;
        double value = given == null ? Double.NaN : Decimals.parse(JsonPort.write(given));
        int scaled = (int) Math.rint(value * scale);
        return scaled > 0 && scaled / (double) scale == value ? new Tag(id).with(port, String.valueOf(scaled)) : null;
    }
}
