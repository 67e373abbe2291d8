package dev.tickwork.net;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;
import java.util.Arrays;

/** The rows of all entities of a room at its last snapshot, which are made once for all its clients. */
final class Scene {
    final Schema forViewers;
    final Schema forOwner;
    final Interest interest;
    final Store store;

    /** By slot, as far as any was ever used. */
    Row[] rows = {};

    private int[] jumps = {};
    private int restores;

    Scene(Simulation sim) {
        Replication replication = sim.get(Replication.class);
        forViewers = replication.forViewers();
        forOwner = replication.forOwner();
        interest = replication.interest;
        store = sim.get(World.class).store();
        sim.get(Space.class).watchTeleports(slot -> {
            if (slot < jumps.length) {
                jumps[slot]++;
            }
        });
        store.onRestore(() -> restores++);
    }

    void capture() {
        int known = rows.length;
        int extent = store.entities().extent();
        if (extent > known) {
            rows = Arrays.copyOf(rows, extent);
            jumps = Arrays.copyOf(jumps, extent);
            Arrays.fill(rows, known, extent, forViewers.gone);
        }
        for (int slot = 0; slot < rows.length; slot++) {
            rows[slot] = interest.isSent(slot)
                    ? forViewers.capture(slot, jumps[slot] + restores, rows[slot])
                    : forViewers.gone;
        }
    }

    /** The owner's row of the entity in a slot, or of none for -1. */
    Row captureOwn(int slot, Row before) {
        return slot < 0 ? forOwner.gone : forOwner.capture(slot, jumps[slot] + restores, before);
    }
}
