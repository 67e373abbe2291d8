package dev.tickwork.world;

import dev.tickwork.state.Entity;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/**
 * Makes a world follow one that runs elsewhere, as a network client's does. Use it between ticks. Games do not use it.
 */
public final class Replica {
    private final World world;

    /** Takes from the world every system but those whose names pass. */
    public Replica(World world, Predicate<String> systems) {
        this.world = world;
        world.runner().systems.keepOnly(systems);
    }

    /**
     * Makes an entity of a prefab with the very handle that it has elsewhere, in place of any in that slot.
     *
     * @param before given its slot before the prefab is applied
     */
    public void add(long entity, Prefab prefab, IntConsumer before) {
        remove(Entity.slot(entity));
        world.runner().guarded(() -> world.population.build(world.store().create(entity), prefab, before, slot -> {}));
    }

    /** Removes the entity in a slot, if there is one. Plugins are not told, as its effects come from elsewhere too. */
    public void remove(int slot) {
        if (world.store().entities().has(slot)) {
            world.population.discard(slot);
        }
    }

    public void setTick(long tick) {
        world.store().setTick(tick);
    }

    /** Tells the listeners of the events so far. */
    public void deliver() {
        world.runner().deliver();
    }
}
