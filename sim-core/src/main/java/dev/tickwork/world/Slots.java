package dev.tickwork.world;

import dev.tickwork.state.Component;

/** The entities that a system is to visit, in slot order. */
public final class Slots {
    private final Component component;

    /** Lets an error name the entity that was being visited. */
    int current = -1;

    Slots(Component component) {
        this.component = component;
    }

    /** The first slot, or -1. */
    public int first() {
        current = component.first();
        return current;
    }

    /** The next slot, or -1. */
    public int after(int slot) {
        current = component.after(slot);
        return current;
    }

    public int size() {
        return component.size();
    }
}
