package dev.tickwork.net;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;
import java.util.Arrays;

/** The rows of all entities of a room at its last snapshot, which are made once for all its clients. */
final class Scene {
    static final long ABSENT = 0;

    final Schema forViewers;
    final Schema forOwner;
    final DeltaCache deltas;
    final Interest interest;
    final Store store;

    /** By slot, as far as any was ever used. */
    Row[] rows = {};

    /** By slot, the capture at which its row last changed, or {@link #ABSENT}. Equal versions are equal rows. */
    long[] versions = {};

    private long captures;
    private int[] jumps = {};
    private int restores;

    Scene(Simulation sim) {
        Replication replication = sim.get(Replication.class);
        forViewers = replication.forViewers();
        forOwner = replication.forOwner();
        deltas = new DeltaCache(forViewers.deltas);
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
        captures++;
        int known = rows.length;
        int extent = store.entities().extent();
        if (extent > known) {
            rows = Arrays.copyOf(rows, extent);
            versions = Arrays.copyOf(versions, extent);
            jumps = Arrays.copyOf(jumps, extent);
            Arrays.fill(rows, known, extent, forViewers.gone);
        }
        for (int slot = 0; slot < rows.length; slot++) {
            Row row = interest.isSent(slot)
                    ? forViewers.capture(slot, jumps[slot] + restores, rows[slot])
                    : forViewers.gone;
            if (row != rows[slot]) {
                rows[slot] = row;
                versions[slot] = newVersion(row);
            }
        }
    }

    /** For a row that is new in the latest capture. */
    long newVersion(Row row) {
        return row.isGone() ? ABSENT : captures;
    }

    /** The owner's row of the entity in a slot, or of none for -1. */
    Row captureOwn(int slot, Row before) {
        return slot < 0 ? forOwner.gone : forOwner.capture(slot, jumps[slot] + restores, before);
    }
}
