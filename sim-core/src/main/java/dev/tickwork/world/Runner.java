package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Snapshot;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a world's ticks, and keeps a half-run tick from ever being taken for a whole one. */
public final class Runner {
    private record Task(String name, Phase phase, Slots slots, EntitySystem system) {}

    private final Store store;
    private final Events events;
    private final Commands commands;
    private final Population population;
    private final List<Task> tasks = new ArrayList<>();
    private final Runnable tick = this::tick;
    private @Nullable Task task;
    private @Nullable History history;
    private boolean halfRun;
    private boolean running;
    private long moment;

    /** How often the world has changed since the last tick. Part of each random draw, so that these changes differ. */
    private final IntColumn interludes;

    Runner(Store store, Events events, Commands commands, Population population) {
        this.store = store;
        this.events = events;
        this.commands = commands;
        this.population = population;
        this.interludes = store.global("interludes").ints("count", 0);
    }

    /** Adds a system, which is skipped while no entity has its component. */
    public void add(String name, Phase phase, Component component, EntitySystem system) {
        tasks.add(new Task(name, phase, new Slots(component), system));
        tasks.sort(Comparator.comparing(Task::phase));
    }

    /** Runs one tick, then tells the listeners. */
    public void step() {
        acceptSent();
        guarded(tick);
        if (history != null) {
            history.ticked();
        }
        events.deliver();
    }

    /**
     * Applies a command between ticks, at once, and logs it.
     *
     * @return the first entity that it spawned, or {@link Entity#NONE}
     * @throws IllegalArgumentException if it is rejected
     */
    public long applyNow(Command command) {
        acceptSent();
        long spawned = apply(command);
        if (history != null) {
            history.log(List.of(new Input(Input.AT_ONCE, 0, command)));
        }
        events.deliver();
        return spawned;
    }

    /** Runs work that belongs to no tick and is the same in every run of a seed, such as placing the first entities. */
    public void prepare(Runnable work) {
        checkState(history == null && store.tick() == 0, "a world is prepared before its first tick");
        guarded(() -> {
            work.run();
            interludes.add(Entity.WORLD, 1);
        });
    }

    public void snapshot(Snapshot into) {
        acceptSent();
        store.snapshot(into);
    }

    /** Goes to a snapshot. Commands sent since are dropped, and a history starts afresh from there. */
    public void restore(Snapshot from) {
        load(from);
        if (history != null) {
            history.restart();
        }
    }

    /** Rejects the commands that were sent since the last tick, for a world that will run no other. */
    public void rejectSent(String reason) {
        commands.collect().forEach(input -> events.emit(new Rejected(input.command(), reason)));
        events.deliver();
    }

    /**
     * Takes over from the runner of another world: its state, by name, and its listeners and unread commands.
     *
     * @param tidy run in the old world first
     * @throws IllegalArgumentException if state would be lost; the old world is then as it was
     */
    public void takeOver(Runner old, Runnable tidy) {
        checkState(old.history == null, "cannot reload while a history records; close it first");
        Snapshot before = new Snapshot();
        old.snapshot(before);
        try {
            old.guarded(tidy);
            store.adopt(old.store);
        } catch (RuntimeException e) {
            old.store.restore(before);
            old.events.discard();
            old.halfRun = false;
            throw e;
        }
        events.takeOver(old.events);
        commands.takeOver(old.commands);
    }

    public long hash() {
        checkWhole();
        return store.hash();
    }

    /** Starts a history in place of any earlier one. */
    public History record(int ticks, int keyFrameInterval) {
        acceptSent();
        history = new History(this, store, ticks, keyFrameInterval);
        store.lock(true);
        return history;
    }

    boolean isRecordedBy(History candidate) {
        return history == candidate;
    }

    void stopRecording() {
        checkIdle();
        history = null;
        store.lock(false);
    }

    void load(Snapshot from) {
        checkIdle();
        store.restore(from);
        commands.collect();
        events.discard();
        halfRun = false;
        moment++;
    }

    /** Feeds logged inputs in again and, if asked, runs the tick that followed them. Listeners hear nothing. */
    void replay(List<Input> inputs, boolean thenTick) {
        events.muted = true;
        try {
            List<Input> sent = new ArrayList<>();
            for (Input input : inputs) {
                if (input.tick() == Input.AT_ONCE) {
                    apply(input.command());
                } else {
                    sent.add(input);
                }
            }
            if (!sent.isEmpty()) {
                commands.schedule(sent);
            }
            if (thenTick) {
                guarded(tick);
            }
        } finally {
            events.muted = false;
        }
    }

    private void acceptSent() {
        checkWhole();
        List<Input> sent = commands.collect();
        if (!sent.isEmpty()) {
            commands.schedule(sent);
            if (history != null) {
                history.log(sent);
            }
        }
    }

    private long apply(Command command) {
        List<String> rejection = new ArrayList<>();
        long[] spawned = {Entity.NONE};
        guarded(() -> {
            String reason = commands.apply(command);
            if (reason == null) {
                spawned[0] = population.admit();
                interludes.add(Entity.WORLD, 1);
            } else {
                rejection.add(reason);
            }
        });
        if (!rejection.isEmpty()) {
            throw new IllegalArgumentException(rejection.get(0));
        }
        return spawned[0];
    }

    private void tick() {
        store.beginTick();
        interludes.set(Entity.WORLD, 0);
        commands.applyDue();
        runSystems();
    }

    private void runSystems() {
        Phase phase = Phase.COMMANDS;
        for (int i = 0; i < tasks.size(); i++) {
            Task next = tasks.get(i);
            if (next.phase != phase) {
                phase = next.phase;
                population.admit();
                if (phase == Phase.REVIEW) {
                    population.settle();
                }
            }
            if (next.slots.size() > 0) {
                task = next;
                next.slots.current = -1;
                next.system.run(next.slots);
                task = null;
            }
        }
    }

    /** Runs work that may change the world, and marks the world as half run unless the work completes. */
    private void guarded(Runnable work) {
        running = true;
        halfRun = true;
        moment++;
        store.lock(false);
        try {
            work.run();
            population.settle();
            halfRun = false;
        } catch (RuntimeException e) {
            throw locate(e);
        } finally {
            running = false;
            task = null;
            store.lock(history != null);
        }
    }

    /** Wraps what the running system threw, naming the tick, the system and the entity. */
    public SimulationException locate(RuntimeException cause) {
        String where = "tick " + store.tick();
        if (task != null) {
            int slot = task.slots.current;
            where += ", system " + task.name;
            where += slot <= Entity.WORLD
                    ? ""
                    : ", entity " + Entity.describe(store.handle(slot)) + " (" + population.prefabOf(slot) + ")";
        }
        return new SimulationException(where, cause);
    }

    /** Counts the stretches in which the world may change. Not state: it only tells dice when to count afresh. */
    long moment() {
        return moment;
    }

    int interludes() {
        return interludes.get(Entity.WORLD);
    }

    void checkRunning(String what) {
        checkState(running, "cannot %s through the world outside a tick; use the simulation, or send a command", what);
    }

    private void checkIdle() {
        checkState(!running, "the simulation cannot be driven from inside its own tick");
    }

    private void checkWhole() {
        checkIdle();
        checkState(!halfRun, "tick %s is half run; restore a snapshot first", store.tick());
    }
}
