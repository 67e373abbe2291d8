package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.EntitySystem;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import org.jspecify.annotations.Nullable;

/** The particles on Tickwork: two components of a plugin's own, and one system. */
final class OurParticles implements Particles {
    private record Columns(FloatColumn x, FloatColumn y, FloatColumn velocityX, FloatColumn velocityY) {
        void driftEach(Slots slots) {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                x.add(slot, velocityX.get(slot) * TICK_SECONDS);
                y.add(slot, velocityY.get(slot) * TICK_SECONDS);
            }
        }

        void driftAll() {
            x.addScaled(velocityX, TICK_SECONDS);
            y.addScaled(velocityY, TICK_SECONDS);
        }
    }

    private final Simulation sim;
    private final Columns columns;
    private final EntitySystem drift;
    private @Nullable Slots visited;

    /** With {@code bulk}, the system works on whole columns; without, it loops over slots. */
    OurParticles(boolean bulk) {
        sim = Scenario.builder()
                .use(this::install)
                .json("{\"prefabs\": {\"particle\": {}}}")
                .build()
                .start(1);
        columns = sim.get(Columns.class);
        drift = bulk ? slots -> columns.driftAll() : columns::driftEach;
    }

    private void install(Setup setup) {
        Component position = setup.component("position");
        Component velocity = setup.component("velocity");
        setup.provide(
                Columns.class,
                new Columns(
                        position.floats("x", 0),
                        position.floats("y", 0),
                        velocity.floats("x", 0),
                        velocity.floats("y", 0)));
        setup.system("drift", Phase.MOTION, velocity, slots -> {
            visited = slots;
            pass();
        });
    }

    @Override
    public void add(float x, float y, float velocityX, float velocityY) {
        int slot = Entity.slot(sim.spawn("particle", 0, 0));
        columns.x.component().add(slot);
        columns.x.set(slot, x);
        columns.y.set(slot, y);
        columns.velocityX.component().add(slot);
        columns.velocityX.set(slot, velocityX);
        columns.velocityY.set(slot, velocityY);
    }

    @Override
    public void tick() {
        sim.step();
    }

    @Override
    public void pass() {
        drift.run(requireNonNull(visited));
    }

    @Override
    public float[] positions() {
        float[] all = new float[2 * columns.x.component().size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = (i % 2 == 0 ? columns.x : columns.y).get(1 + i / 2);
        }
        return all;
    }
}
