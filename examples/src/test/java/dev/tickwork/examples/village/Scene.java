package dev.tickwork.examples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.smartobjects.InteractionEnded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The village's rules on a bare field, where a test places only what its story needs. */
final class Scene {
    static final int SECOND = 30;
    static final int DAY = 96 * SECOND;

    final Simulation sim;
    final List<InteractionEnded> uses;

    Scene(Feature... without) {
        this(Village.builder(without));
    }

    Scene(Scenario.Builder village) {
        sim = village.set("map", Collections.nCopies(40, ".".repeat(40)))
                .set("entities", List.of())
                .set("spawners", null)
                .set("end", null)
                .build()
                .start(1);
        uses = heard(InteractionEnded.class);
    }

    /** In the middle of a cell. */
    long place(String prefab, int x, int y) {
        return sim.spawn(prefab, x + 0.5f, y + 0.5f);
    }

    <E> List<E> heard(Class<E> type) {
        List<E> events = new ArrayList<>();
        sim.on(type, events::add);
        return events;
    }

    void play(double seconds) {
        sim.step(Math.round(seconds * SECOND));
    }

    /** Fails if it does not come true within a day. */
    void playUntil(BooleanSupplier condition) {
        for (int tick = 0; tick < DAY && !condition.getAsBoolean(); tick++) {
            sim.step();
        }
        assertThat(condition.getAsBoolean()).as("came true within a day").isTrue();
    }

    /** Plays on, and tells how far an entity walked meanwhile. */
    double walkedIn(double seconds, long entity) {
        double walked = 0;
        for (int tick = 0; tick < seconds * SECOND; tick++) {
            float x = sim.x(entity);
            float y = sim.y(entity);
            sim.step();
            walked += Math.hypot(sim.x(entity) - x, sim.y(entity) - y);
        }
        return walked;
    }

    double distance(long one, long other) {
        return Math.hypot(sim.x(one) - sim.x(other), sim.y(one) - sim.y(other));
    }

    /** The names of the interactions that were seen through, in order. */
    List<String> done() {
        return uses.stream()
                .filter(InteractionEnded::completed)
                .map(InteractionEnded::interaction)
                .toList();
    }
}
