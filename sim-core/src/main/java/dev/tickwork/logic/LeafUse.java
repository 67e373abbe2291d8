package dev.tickwork.logic;

import dev.tickwork.content.Node;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One place where a leaf is used: its parameters there, and the per-agent fields that it asks for. */
public class LeafUse {
    private final Node parameters;
    private final MindFields fields;
    private final Set<String> asked = new LinkedHashSet<>();

    private @Nullable String prefabKeyNeeded;

    public LeafUse(Node parameters, MindFields fields) {
        this.parameters = parameters;
        this.fields = fields;
    }

    /** A parameter, written beside the leaf's name. One that no leaf asks for is an error. */
    public Node get(String parameter) {
        asked.add(parameter);
        return parameters.get(parameter);
    }

    /** Says that the leaf cannot work unless the agent's prefab has this key, so that a check can warn of that. */
    public LeafUse needsPrefabKey(String key) {
        prefabKeyNeeded = key;
        return this;
    }

    public @Nullable String prefabKeyNeeded() {
        return prefabKeyNeeded;
    }

    /** The parameters asked for so far. */
    public List<String> parameters() {
        return List.copyOf(asked);
    }

    /**
     * Says that the fields mean what they do only while this holds, as a cursor depends on the length of its table. A
     * saved mind restarts if it no longer does. Parameters count already, but for the values of numbers.
     */
    public void dependOn(String fact) {
        fields.dependOn(fact);
    }

    /** A number that each agent keeps for this use. It is 0 in a new mind, and lasts from one run to the next. */
    public IntColumn intField() {
        return fields.nextInt();
    }

    /** As {@link #intField}, for a float. */
    public FloatColumn floatField() {
        return fields.nextFloat();
    }

    /** As {@link #intField}, for a long such as a tick. */
    public LongColumn longField() {
        return fields.nextLong();
    }

    /** As {@link #intField}, for an entity. */
    public EntityColumn entityField() {
        return fields.nextEntity();
    }
}
