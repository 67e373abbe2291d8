package dev.tickwork.smartobjects;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** One way in which a use can turn out. */
final class Outcome {
    /** Tells an outcome from a tag in {@link Interaction#shape}. */
    static final String PREFIX = "outcome:";

    static final Outcome NONE = new Outcome("none", 0, false, List.of(), new float[0]);

    final String name;
    final float chance;
    final boolean aborts;
    final List<MemoryKind> memories;

    /** For each of the interaction's gains. */
    private final float[] factors;

    private Outcome(String name, float chance, boolean aborts, List<MemoryKind> memories, float[] factors) {
        this.name = name;
        this.chance = chance;
        this.aborts = aborts;
        this.memories = memories;
        this.factors = factors;
    }

    static Outcome read(Node node, List<Gain> gains, Memories memories) {
        Node multiply = node.get("multiply").or(1);
        float[] factors = new float[gains.size()];
        float forAll = multiply.isText() ? multiply.number(-1000, 1000) : 1;
        for (int i = 0; i < factors.length; i++) {
            factors[i] = multiply.isText()
                    ? forAll
                    : multiply.get(gains.get(i).stat().name()).or(1).number(-1000, 1000);
        }
        List<MemoryKind> kinds = node.get("memories").items().stream()
                .map(memories.kinds()::find)
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
        return new Outcome(
                node.key(),
                node.get("chance").number(0, 1_000_000),
                node.get("abort").or(false).flag(),
                kinds,
                factors);
    }

    String fullName() {
        return PREFIX + Names.fold(name);
    }

    float factor(int gain) {
        return gain < factors.length ? factors[gain] : 1;
    }
}
