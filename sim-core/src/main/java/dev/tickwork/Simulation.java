package dev.tickwork;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.content.ContentException;
import dev.tickwork.grid.Terrain;
import dev.tickwork.plugin.Host;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Difference;
import dev.tickwork.state.Snapshot;
import dev.tickwork.state.Store;
import dev.tickwork.world.Command;
import dev.tickwork.world.Commands;
import dev.tickwork.world.History;
import dev.tickwork.world.Runner;
import dev.tickwork.world.World;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One running world. Use it from one thread at a time; it may change threads between calls, and {@link #send} is safe
 * from any thread.
 */
public final class Simulation {
    /** The most time that one call of {@link #advance} makes up for, so that a slow frame cannot feed on itself. */
    public static final float MAX_CATCH_UP_SECONDS = 0.25f;

    private Scenario scenario;
    private Setup setup;
    private volatile World world;
    private Store store;
    private Runner runner;
    private EndCondition end;

    /** The fraction of a tick that {@link #advance} has yet to run. It belongs to the caller's clock, not the state. */
    private double owed;

    private int[] nearby = {};
    private @Nullable Supervisor supervisor;

    Simulation(Scenario scenario, Setup setup) {
        use(scenario, setup);
    }

    private void use(Scenario newScenario, Setup newSetup) {
        scenario = newScenario;
        setup = newSetup;
        world = setup.world();
        store = world.store();
        runner = world.runner();
        end = setup.require(EndCondition.class);
    }

    public Scenario scenario() {
        return scenario;
    }

    /** How many ticks have run. */
    public long tick() {
        return store.tick();
    }

    /** Whether the scenario's end condition has come true, after which stepping does nothing. */
    public boolean isOver() {
        return end.isMet();
    }

    /** Runs one tick, then tells the listeners. */
    public void step() {
        step(1);
    }

    /** Runs ticks, telling the listeners after each. */
    public void step(long ticks) {
        checkArgument(ticks >= 0, "ticks must not be negative, got %s", ticks);
        if (supervisor == null || ticks == 0) {
            run(ticks);
            return;
        }
        long left = ticks;
        do {
            if (supervisor != null) {
                supervisor.beforeStep();
            }
            run(1);
        } while (--left > 0 && !isOver());
    }

    private void run(long ticks) {
        for (long done = 0; done < ticks && !isOver(); done++) {
            runner.step();
        }
        if (isOver()) {
            runner.rejectSent("the game is over");
        }
    }

    /**
     * Runs the ticks that a frame's time is worth, up to {@link #MAX_CATCH_UP_SECONDS} or one tick if that is more.
     *
     * @return how far into the next tick the frame ends, from 0 to 1, for {@link #x(long, float)}
     */
    public float advance(float frameSeconds) {
        if (!(frameSeconds >= 0)) {
            throw new IllegalArgumentException("frameSeconds must be at least 0, got " + frameSeconds);
        }
        double due = Math.min(
                (double) frameSeconds * world.tickRate(), Math.max(1, MAX_CATCH_UP_SECONDS * world.tickRate()));
        owed += supervisor == null ? due : supervisor.beforeFrame(due, (float) owed);
        int ticks = (int) owed;
        owed -= ticks;
        run(ticks);
        return isOver() ? 1 : (float) owed;
    }

    /**
     * Shares sight, path searches and avoidance among threads, with the same results on any number.
     *
     * @param threads how many in all, the stepping one included; the others come from the executor
     */
    public void useThreads(Executor executor, int threads) {
        world.workers().use(executor, threads);
    }

    /** Lets a tool such as the inspector pause and pace this simulation; null ends that. */
    public void supervise(@Nullable Supervisor tool) {
        checkState(tool == null || supervisor == null, "this simulation has a supervisor already; close it first");
        supervisor = tool;
    }

    /** Makes an entity at once. A history logs it as a {@link Spawn}. */
    public long spawn(String prefab, float x, float y) {
        return runner.applyNow(new Spawn(prefab, x, y));
    }

    /** Queues a command for the next tick. If it proves invalid, it changes nothing and yields {@code Rejected}. */
    public void send(Command command) {
        send(command, Commands.NEXT_TICK, 0);
    }

    /** Queues a command for a tick to come. Those of one tick apply in order of sender, and then as they were sent. */
    public void send(Command command, long tick, int sender) {
        world.commands().send(command, tick, sender);
    }

    /** Listens, between ticks, for events of a class, or for all with {@code Object.class}. Run the result to stop. */
    public <E> Runnable on(Class<E> type, Consumer<? super E> listener) {
        return world.events().on(type, listener);
    }

    public boolean isAlive(long entity) {
        return store.find(entity) >= 0;
    }

    public float x(long entity) {
        return setup.space().x(store.slot(entity));
    }

    public float y(long entity) {
        return setup.space().y(store.slot(entity));
    }

    /** Where to draw an entity, between its last two positions. */
    public float x(long entity, float alpha) {
        return setup.space().x(store.slot(entity), alpha);
    }

    /** Where to draw an entity, between its last two positions. */
    public float y(long entity, float alpha) {
        return setup.space().y(store.slot(entity), alpha);
    }

    /** The name of the prefab that an entity was made from. */
    public String prefab(long entity) {
        return String.valueOf(world.prefabOf(store.slot(entity)));
    }

    /** Zero if the entity lacks the stat. */
    public float stat(long entity, String stat) {
        return world.definitions().stats().get(stat).get(store.slot(entity));
    }

    public boolean is(long entity, String tag) {
        return tagged(tag).has(store.slot(entity));
    }

    /** The entities with a tag, in slot order. Each prefab's name is a tag too. */
    public long[] entities(String tag) {
        long[] all = new long[tagged(tag).size()];
        entities(tag, all);
        return all;
    }

    /** Fills a buffer with the entities with a tag, as far as they fit, and returns how many there are. */
    public int entities(String tag, long[] into) {
        Component tagged = tagged(tag);
        for (int slot = tagged.first(), i = 0; slot >= 0 && i < into.length; slot = tagged.after(slot), i++) {
            into[i] = store.handle(slot);
        }
        return tagged.size();
    }

    /** Fills a buffer with the tagged entities within a radius, as far as they fit, and returns how many there are. */
    public int near(float x, float y, float radius, String tag, long[] into) {
        if (nearby.length < into.length) {
            nearby = new int[into.length];
        }
        int count = setup.space().neighbours(tagged(tag)).find(x, y, radius, nearby);
        for (int i = 0; i < Math.min(count, into.length); i++) {
            into[i] = store.handle(nearby[i]);
        }
        return count;
    }

    /** What a plugin has provided, such as {@code Calendar.class}; also {@code World.class} and {@code Space.class}. */
    public <T> T get(Class<T> type) {
        return setup.require(type);
    }

    /** As {@link #get}, but null if no plugin provides it. */
    public <T> @Nullable T find(Class<T> type) {
        return setup.find(type);
    }

    /** A copy of the whole state, with the commands that are not yet due. */
    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot();
        snapshot(snapshot);
        return snapshot;
    }

    /** Copies the whole state into an earlier snapshot, reusing its memory. */
    public void snapshot(Snapshot into) {
        runner.snapshot(into);
    }

    /** Goes to a snapshot from any simulation of this scenario. Events then fire again as the ticks run again. */
    public void restore(Snapshot snapshot) {
        runner.restore(snapshot);
    }

    /** Where the present differs from a snapshot, by entity, with the present value first; at most {@code limit} places. */
    public List<Difference> diff(Snapshot other, int limit) {
        return store.compare(snapshot(), other, limit);
    }

    /** Writes the whole state as indented JSON, for people and tools to read. It cannot be loaded. */
    public void writeJson(Writer out) {
        StateJson.write(this, out);
    }

    /** Writes the whole state to a file, as {@link Save#write(Path)} does. */
    public void save(Path file) {
        Save.of(this).write(file);
    }

    /** Writes the whole state to a stream, which is flushed and left open. */
    public void save(OutputStream out) {
        Save.of(this).write(out);
    }

    public void load(Path file) {
        load(Save.read(file));
    }

    /** Reads a save and no further, and leaves the stream open. */
    public void load(InputStream in) {
        load(Save.read(in));
    }

    /**
     * Goes to a save of this game or an earlier version, as {@link #restore} goes to a snapshot. If the save brings a
     * generated map other than the present one, {@link #scenario} changes and what {@link #get} gave earlier is stale.
     *
     * @throws ContentException if the save is damaged or holds data that has no home; nothing has then changed
     * @throws IllegalStateException if it brings another map while a history or recorder records
     */
    public void load(Save save) {
        Loading loaded = Loading.of(save, scenario, setup);
        if (loaded != null) {
            loaded.setup().world().handover().replace(world);
            use(loaded.scenario(), loaded.setup());
        }
    }

    /** A hash of the whole state. Equal runs give equal hashes on every JVM, CPU and locale. */
    public long hash() {
        return runner.hash();
    }

    /**
     * Starts keeping the recent past. Until the history is closed, only commands may change the world from outside.
     *
     * @param ticks how far back it must reach
     * @param keyFrameInterval ticks between snapshots: more saves memory, and fewer makes seeking quicker
     */
    public History record(int ticks, int keyFrameInterval) {
        return runner.record(ticks, keyFrameInterval);
    }

    /**
     * Goes on with other content. Minds are halted and start afresh; all other state, listeners and the host carry over.
     * What {@link #get} gave earlier is stale, and so are snapshots. If this throws, nothing has changed.
     */
    public void reload(Scenario changed) {
        Setup next = changed.installSealed(world.seed());
        Terrain before = setup.space().terrain();
        Terrain after = next.space().terrain();
        checkArgument(
                before == null
                        ? after == null
                        : after != null && before.loaded().hasSameCells(after.loaded()),
                "a reload cannot change the map");
        checkArgument(next.world().tickRate() == world.tickRate(), "a reload cannot change the tick rate");
        next.require(Host.class).attachLike(get(Host.class));
        next.world()
                .handover()
                .takeOver(world, setup.minds()::haltAll, List.of("key:", "memory:", "spawner:", "spawnedby:"));
        use(changed, next);
    }

    Setup setup() {
        return setup;
    }

    private Component tagged(String tag) {
        return world.definitions().tags().get(tag);
    }
}
