package dev.tickwork.world;

import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A world's systems in the order they run, and which of them is running. */
final class Systems {
    private record Task(String name, Phase phase, Slots slots, EntitySystem system) {}

    private final Store store;
    private final Population population;
    private final List<Task> tasks = new ArrayList<>();
    private @Nullable Task running;

    /** Set for the ticks that it is to hear of. */
    @Nullable
    Probe probe;

    Systems(Store store, Population population) {
        this.store = store;
        this.population = population;
    }

    void add(String name, Phase phase, Component component, EntitySystem system) {
        tasks.add(new Task(name, phase, new Slots(component), system));
        tasks.sort(Comparator.comparing(Task::phase));
    }

    List<String> names() {
        return tasks.stream().map(Task::name).collect(Collectors.toList());
    }

    void keepOnly(Predicate<String> isKept) {
        tasks.removeIf(task -> !isKept.test(task.name));
    }

    void run() {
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
                if (probe != null) {
                    probe.beforeSystem(next.name);
                }
                running = next;
                next.slots.current = -1;
                next.system.run(next.slots);
                running = null;
            }
        }
    }

    /** For after a throw, which leaves a system marked as running. */
    void stop() {
        probe = null;
        running = null;
    }

    /** The tick, with the running system and the entity that it is at, if any. */
    String where() {
        String where = "tick " + store.tick();
        if (running != null) {
            int slot = running.slots.current;
            where += ", system " + running.name;
            where += slot <= Entity.WORLD
                    ? ""
                    : ", entity " + Entity.describe(store.handle(slot)) + " (" + population.prefabOf(slot) + ")";
        }
        return where;
    }
}
