package dev.tickwork.world;

import dev.tickwork.content.Node;
import dev.tickwork.state.Component;
import dev.tickwork.state.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A kind of entity: what each new one of that kind is given. */
public final class Prefab implements Symbol {
    private final String name;
    private final int index;
    private final Node definition;
    private final List<Component> tags = new ArrayList<>();
    private final List<IntConsumer> parts = new ArrayList<>();

    Prefab(String name, int index, Node definition) {
        this.name = name;
        this.index = index;
        this.definition = definition;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int index() {
        return index;
    }

    /** Its content, laid over that of the prefabs it extends. For use while loading. */
    public Node definition() {
        return definition;
    }

    /** Adds a step that sets up the slot of each new entity, whose position is by then set. */
    public void onSpawn(IntConsumer part) {
        parts.add(part);
    }

    /** Whether its entities start with a tag. */
    public boolean is(Component tag) {
        return tags.contains(tag);
    }

    void tag(Component tag) {
        tags.add(tag);
        onSpawn(tag::add);
    }

    void build(int slot) {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).accept(slot);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
