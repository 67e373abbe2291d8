package dev.tickwork.world;

import dev.tickwork.content.Catalog;
import dev.tickwork.content.Node;
import dev.tickwork.state.Entity;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.Store;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One running world as its plugins see it: the store, the clock, and the ways to act within a tick. */
public final class World {
    private final Store store = new Store();
    private final Events events = new Events();
    private final Catalog<Dice> dice = new Catalog<>("purpose");
    private final int tickRate;
    private final LongColumn seed;
    private final Commands commands;
    private final Definitions definitions;
    final Population population;
    private final Runner runner;
    private final Workers workers = new Workers();
    private final Handover handover = new Handover(this);

    /** Reads the tick rate, stats, tags and prefab names from the root of the content. */
    public World(Node content, long seed) {
        this.tickRate = content.get("tickRate").or(30).integer(1, 1000);
        this.seed = store.global("dice").longs("seed");
        this.seed.set(Entity.WORLD, seed);
        this.commands = new Commands(store, events);
        this.definitions = new Definitions(store, content);
        this.population = new Population(store, events, definitions.prefabs().all());
        this.runner = new Runner(store, events, commands, population);
    }

    public Store store() {
        return store;
    }

    public Events events() {
        return events;
    }

    public Commands commands() {
        return commands;
    }

    public Definitions definitions() {
        return definitions;
    }

    /** What steps this world. Games use the simulation's own methods instead. */
    public Runner runner() {
        return runner;
    }

    /** The threads that the built-in systems share. Games do not use it. */
    public Workers workers() {
        return workers;
    }

    /** What carries state into this world on a load or reload. Games do not use it. */
    public Handover handover() {
        return handover;
    }

    public long seed() {
        return seed.get(Entity.WORLD);
    }

    /** The tick that is running, from 1; between ticks, the last one run. */
    public long tick() {
        return store.tick();
    }

    /** Ticks a second. */
    public int tickRate() {
        return tickRate;
    }

    public float secondsPerTick() {
        return 1f / tickRate;
    }

    /** A duration in whole ticks: the nearest number, and at least one if it is positive. */
    public int ticks(float seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("a duration must not be negative, got " + seconds);
        }
        return seconds == 0
                ? 0
                : (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.round((double) seconds * tickRate)));
    }

    /** The random draws for a purpose, such as "wander". */
    public Dice dice(String purpose) {
        Dice known = dice.find(purpose);
        return known != null ? known : dice.add(purpose, new Dice(this, purpose));
    }

    /**
     * Asks for an entity, which is made when the running phase ends. {@code Space.spawn} also gives it a position.
     *
     * @param before given its slot before the prefab is applied
     * @param after given its slot afterwards
     */
    public void spawn(Prefab prefab, IntConsumer before, IntConsumer after) {
        runner.checkRunning("spawn");
        population.spawn(prefab, before, after);
    }

    /** Asks for an entity to be removed at the end of the tick. */
    public void remove(int slot) {
        runner.checkRunning("remove");
        population.remove(slot);
    }

    /** Whether an entity will be removed at the end of this tick. */
    public boolean isLeaving(int slot) {
        return population.isLeaving(slot);
    }

    /** Lets a plugin tidy up after each entity that is removed, while its columns can still be read. */
    public void onRemove(IntConsumer farewell) {
        population.onRemove(farewell);
    }

    /** The prefab that an entity was made from; null for the world entity. */
    public @Nullable Prefab prefabOf(int slot) {
        return population.prefabOf(slot);
    }
}
