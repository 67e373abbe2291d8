package dev.tickwork.world;

import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.state.Component;
import dev.tickwork.state.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A kind of entity: what each new one of that kind is given. */
public final class Prefab implements Symbol {
    private static final String UNNAMED = "";

    /** A step of setting up an entity, and what in the content it comes from. */
    private record Part(String source, IntConsumer step) {}

    private final String name;
    private final int index;
    private final Node definition;
    private final List<Component> tags = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private String declaring = UNNAMED;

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
        parts.add(new Part(declaring, part));
    }

    /**
     * As {@link #onSpawn(IntConsumer)}, for a step that has a name. If a patch adds it to the prefab, entities from
     * older saves get it too, with any other steps that are added while it is being made.
     */
    public void onSpawn(String source, Supplier<IntConsumer> maker) {
        declaring = Names.fold(source);
        onSpawn(maker.get());
        declaring = UNNAMED;
    }

    /** A step that gives a component its values. It goes by that one's name, and spares what a saved entity holds. */
    public void onSpawnUnlessHeld(Component component, IntConsumer part) {
        parts.add(new Part(Names.fold(component.name()), slot -> {
            if (!component.has(slot)) {
                part.accept(slot);
            }
        }));
    }

    /** The names of its steps. */
    @Override
    public List<String> shape() {
        return parts.stream()
                .map(Part::source)
                .filter(source -> !source.equals(UNNAMED))
                .distinct()
                .collect(Collectors.toList());
    }

    /** Runs some of the named steps on a living entity. */
    void catchUp(int slot, Predicate<String> isDue) {
        for (Part part : parts) {
            if (!part.source.equals(UNNAMED) && isDue.test(part.source)) {
                part.step.accept(slot);
            }
        }
    }

    /** Whether its entities start with a tag. */
    public boolean is(Component tag) {
        return tags.contains(tag);
    }

    void tag(Component tag) {
        tags.add(tag);
        onSpawnUnlessHeld(tag, tag::add);
    }

    void build(int slot) {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).step.accept(slot);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
