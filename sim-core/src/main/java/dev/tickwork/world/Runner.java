package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Image;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Snapshot;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a world's ticks, and keeps a half-run tick from ever being taken for a whole one. Games do not use it. */
public final class Runner {
    final Systems systems;
    final Recording recording;

    private final Store store;
    private final Events events;
    private final Commands commands;
    private final Population population;

    private final Runnable tick = this::tick;

    private @Nullable Probe probe;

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
        this.recording = new Recording(store);
        this.systems = new Systems(store, population);
        this.interludes = store.global("interludes").ints("count", 0);
    }

    /** Adds a system, which is skipped while no entity has its component. */
    public void add(String name, Phase phase, Component component, EntitySystem system) {
        systems.add(name, phase, component, system);
    }

    /** The names of the systems, in the order they run. */
    public List<String> systemNames() {
        return systems.names();
    }

    /** Runs one tick, then tells the listeners. */
    public void step() {
        checkUnshared("step");
        acceptSent();
        recording.beforeChange();
        Probe told = probe;
        if (told != null) {
            told.beforeTick();
            systems.probe = told;
        }
        guarded(tick);
        if (told != null) {
            told.afterTick();
        }
        recording.ticked();
        events.deliver();
    }

    /**
     * Applies a command between ticks, at once, and logs it.
     *
     * @return the first entity that it spawned, or {@link Entity#NONE}
     * @throws IllegalArgumentException if it is rejected
     */
    public long applyNow(Command command) {
        checkUnshared("spawn at once in");
        // What was sent stays queued: filing it at each of many spawns would take quadratic time.
        checkWhole();
        recording.beforeChange();
        List<Input> entered = List.of(new Input(Input.AT_ONCE, 0, command));
        long spawned;
        try {
            spawned = apply(command);
        } catch (SimulationException crash) {
            recording.crashedOn(entered);
            throw crash;
        }
        recording.entered(entered);
        events.deliver();
        return spawned;
    }

    /** Runs work that belongs to no tick and is the same in every run of a seed, such as placing the first entities. */
    public void prepare(Runnable work) {
        checkState(!recording.isOn() && store.tick() == 0, "a world is prepared before its first tick");
        guarded(() -> {
            work.run();
            interludes.add(Entity.WORLD, 1);
        });
    }

    public void snapshot(Snapshot into) {
        acceptSent();
        store.snapshot(into);
    }

    /** As {@link #snapshot}, in the form that is saved. */
    public Image image() {
        acceptSent();
        return store.image();
    }

    /** Goes to a snapshot. Commands sent since are dropped, and a history starts afresh from there. */
    public void restore(Snapshot from) {
        checkUnshared("restore");
        load(from);
        recording.restartHistory();
    }

    /** As {@link #restore(Snapshot)}, for an image that fits the store. */
    public void restore(Image from) {
        checkUnshared("load into");
        checkIdle();
        store.restore(from);
        afterJump();
        recording.restartHistory();
    }

    /** Rejects the commands that were sent since the last tick, for a world that will run no other. */
    public void rejectSent(String reason) {
        commands.collect().forEach(input -> events.emit(new Rejected(input.command(), reason)));
        events.deliver();
    }

    /** Goes back to just before some work that failed. Commands that were sent stay queued. */
    void undo(Snapshot before) {
        store.restore(before);
        events.discard();
        halfRun = false;
    }

    /** Starts telling a log, or stops for null. Meanwhile only commands may change the world from outside. */
    public void log(@Nullable RunLog to) {
        checkIdle();
        if (to != null) {
            checkCanLog();
            acceptSent();
        }
        recording.setLog(to);
    }

    /** Throws if {@link #log} would refuse a log, for a caller that has a file to open first. */
    public void checkCanLog() {
        checkUnshared("start a recorder on");
        checkWhole();
        checkState(recording.log() == null, "this simulation has a recorder already; close it first");
    }

    /** Whether a history records it, as one does while it is shared with peers. */
    public boolean hasHistory() {
        return recording.history() != null;
    }

    /** Whether a {@link Speculation} has the world, as one does while it is shared with peers. */
    public boolean isShared() {
        return commands.detour != null;
    }

    /** False after a tick that threw, until the world is restored. */
    public boolean isWhole() {
        return !halfRun;
    }

    /**
     * Feeds in logged inputs, in place of any that were sent, and if asked runs the tick that followed them. Events wait
     * for {@link #deliver}.
     */
    public void play(List<Input> inputs, boolean thenTick, boolean isHeard) {
        checkUnshared("play a replay in");
        checkWhole();
        commands.collect();
        replay(inputs, thenTick, isHeard);
        recording.hasJumped = true;
        recording.restartHistory();
    }

    /** Starts telling a probe of each step, or stops for null. Unlike a log, it forbids the game nothing. */
    public void probe(@Nullable Probe to) {
        checkState(to == null || probe == null, "this simulation has a probe already");
        probe = to;
    }

    /** Runs a tick again, unheard, with the commands that were waiting when it first ran. */
    public void rerun(List<Input> waiting) {
        checkUnshared("rewind");
        checkWhole();
        commands.replaceWaiting(waiting);
        play(List.of(), true, false);
    }

    /** Tells the listeners what {@link #play} has left for them. */
    public void deliver() {
        if (isWhole()) {
            events.deliver();
        }
    }

    public long hash() {
        checkWhole();
        return store.hash();
    }

    /** Starts a history in place of any earlier one. */
    public History record(int ticks, int keyFrameInterval) {
        checkUnshared("record or share");
        acceptSent();
        History history = new History(this, store, ticks, keyFrameInterval);
        recording.setHistory(history);
        return history;
    }

    /**
     * Hands the world to a speculation, in place of any history.
     *
     * @param reach how many ticks back it must be able to go
     * @param sent is given each command that is sent meanwhile, on the sender's thread
     */
    public Speculation speculate(int reach, Consumer<Command> sent) {
        History past = record(reach, 1);
        recording.beforeChange();
        commands.detour = sent;
        return new Speculation(this, store, events, past);
    }

    void runUnconfirmed(History past, List<Input> inputs) {
        checkWhole();
        if (!inputs.isEmpty()) {
            commands.schedule(inputs);
            past.log(inputs);
        }
        guarded(tick);
        past.ticked();
    }

    /** The log has heard of no rollback, so only an end before the last confirmed tick is a jump to it. */
    void stopSpeculating(boolean isJump) {
        commands.detour = null;
        recording.hasJumped = isJump;
        stopRecording();
    }

    boolean isRecordedBy(History candidate) {
        return recording.history() == candidate;
    }

    void stopRecording() {
        checkIdle();
        recording.setHistory(null);
    }

    void load(Snapshot from) {
        checkIdle();
        store.restore(from);
        afterJump();
    }

    void afterJump() {
        recording.hasJumped = true;
        commands.collect();
        events.discard();
        halfRun = false;
        moment++;
    }

    /** Feeds logged inputs in again and, if asked, runs the tick that followed them. Listeners hear nothing. */
    void replay(List<Input> inputs, boolean thenTick) {
        replay(inputs, thenTick, false);
    }

    private void replay(List<Input> inputs, boolean thenTick, boolean isHeard) {
        events.muted = !isHeard;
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
            recording.beforeChange();
            commands.schedule(sent);
            recording.entered(sent);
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
        systems.run();
    }

    /** Runs work that may change the world, and marks the world as half run unless the work completes. */
    void guarded(Runnable work) {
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
            systems.stop();
            store.lock(recording.isOn());
            if (halfRun) {
                recording.failed();
            }
        }
    }

    /** Wraps what the running system threw, naming the tick, the system and the entity. */
    public SimulationException locate(RuntimeException cause) {
        return new SimulationException(systems.where(), cause);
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

    private void checkUnshared(String what) {
        checkState(!isShared(), "cannot %s a simulation while it is shared with peers", what);
    }

    void checkIdle() {
        checkState(!running, "the simulation cannot be driven from inside its own tick");
    }

    private void checkWhole() {
        checkIdle();
        checkState(!halfRun, "tick %s is half run; restore a snapshot first", store.tick());
    }
}
