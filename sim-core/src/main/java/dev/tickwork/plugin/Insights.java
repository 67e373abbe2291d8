package dev.tickwork.plugin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * What plugins tell an inspector about a simulation. None of it runs while nobody looks.
 *
 * <p>Explainers and overlays are called between ticks, and must change nothing: no column, and no roll of the dice.
 */
public final class Insights {
    /** The titles of the built-in sections, in the order they are shown. Any others follow. */
    public static final String STATUS = "Status";

    public static final String MIND = "Mind";
    public static final String CHOICE = "Last choice";
    public static final String BLACKBOARD = "Blackboard";
    public static final String MEMORIES = "Memories";

    /** Says something about an entity, or nothing. */
    @FunctionalInterface
    public interface Explainer {
        void explain(int slot, Explanation out);
    }

    /** A part of what is said about an entity. Those with one title are shown together. */
    public record Section(String title, Explainer explainer) {}

    /** Something to draw over the map. Those with one name are switched together. */
    public record Overlay(String name, boolean isOnAtFirst, Consumer<Sketch> painter) {}

    private final List<Section> sections = new ArrayList<>();
    private final List<Overlay> overlays = new ArrayList<>();
    private final List<IntConsumer> focusListeners = new ArrayList<>();
    private boolean isWatched;
    private int focus = -1;

    Insights() {}

    public void explain(String title, Explainer explainer) {
        sections.add(new Section(title, explainer));
    }

    public void overlay(String name, boolean isOnAtFirst, Consumer<Sketch> painter) {
        overlays.add(new Overlay(name, isOnAtFirst, painter));
    }

    /** Whether anyone looks. Only then need a plugin note what it cannot work out afterwards, in a cache of its own. */
    public boolean isWatched() {
        return isWatched;
    }

    /** Tells a plugin the slot of the entity that is selected, or -1, whenever that changes. */
    public void onFocus(IntConsumer listener) {
        focusListeners.add(listener);
    }

    /** For an inspector: says whether anyone looks, and at which slot, or -1. */
    public void watch(boolean watched, int slot) {
        isWatched = watched;
        if (slot != focus) {
            focus = slot;
            focusListeners.forEach(listener -> listener.accept(slot));
        }
    }

    public List<Section> sections() {
        return Collections.unmodifiableList(sections);
    }

    public List<Overlay> overlays() {
        return Collections.unmodifiableList(overlays);
    }
}
