package dev.tickwork.world;

/** Work done once a tick for the entities of one component. */
@FunctionalInterface
public interface EntitySystem {
    /** Visit them with {@code for (int slot = slots.first(); slot >= 0; slot = slots.after(slot))}. */
    void run(Slots slots);
}
