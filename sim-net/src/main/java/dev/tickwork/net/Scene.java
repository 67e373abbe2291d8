package dev.tickwork.net;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.net.bits.BitWriter;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of all entities of a room at its last snapshot, which are made once for all its clients. */
final class Scene {
    /** All rows at one snapshot, by slot. */
    static final class Capture {
        static final Capture NOTHING = new Capture(0, new Row[0]);

        final long number;
        final Row[] rows;

        private Capture(long number, Row[] rows) {
            this.number = number;
            this.rows = rows;
        }
    }

    private record Since(Capture base, int age) {}

    /** How a row differs from one earlier row, and the same for others. */
    private record Change(
            Row base, BitWriter bits, @Nullable Change next) {}

    final Schema forViewers;
    final Schema forOwner;
    final Interest interest;
    final Store store;
    Capture latest = Capture.NOTHING;

    private final Map<Since, Bulletin> bulletins = new LinkedHashMap<>();
    private Capture previous = Capture.NOTHING;

    /** By slot, the number of the capture at which its row last changed. */
    private long[] changedAt = {};

    /** By slot, for the latest capture. */
    private @Nullable Change[] changes = {};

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
        previous = latest;
        latest = new Capture(
                previous.number + 1,
                new Row[Math.max(previous.rows.length, store.entities().extent())]);
        if (latest.rows.length > jumps.length) {
            jumps = Arrays.copyOf(jumps, latest.rows.length);
            changedAt = Arrays.copyOf(changedAt, latest.rows.length);
        }
        for (int slot = 0; slot < latest.rows.length; slot++) {
            Row before = rowIn(previous, slot);
            latest.rows[slot] =
                    interest.isSent(slot) ? forViewers.capture(slot, jumps[slot] + restores, before) : forViewers.gone;
            changedAt[slot] = latest.rows[slot] == before ? changedAt[slot] : latest.number;
        }
        bulletins.clear();
        changes = new Change[latest.rows.length];
    }

    /** The owner's row of the entity in a slot, or of none for -1. */
    Row captureOwn(int slot, Row before) {
        return slot < 0 ? forOwner.gone : forOwner.capture(slot, jumps[slot] + restores, before);
    }

    Row rowIn(Capture capture, int slot) {
        return slot < capture.rows.length ? capture.rows[slot] : forViewers.gone;
    }

    boolean hasChanged(int slot, Capture since) {
        return changedAt[slot] > since.number;
    }

    boolean isMoving(int slot) {
        Row was = rowIn(previous, slot);
        Row now = latest.rows[slot];
        return !was.isGone() && (was.lively[0] != now.lively[0] || was.lively[1] != now.lively[1]);
    }

    /** The deltas from a row to the latest. They are written once for all the clients that have that baseline. */
    BitWriter change(int slot, Row base) {
        for (Change known = changes[slot]; known != null; known = known.next) {
            if (known.base == base) {
                return known.bits;
            }
        }
        BitWriter bits = new BitWriter();
        forViewers.deltas.write(base, latest.rows[slot], bits);
        changes[slot] = new Change(base, bits, changes[slot]);
        return bits;
    }

    /** All that has changed since a capture. It is written once for all the clients that last acknowledged that one. */
    Bulletin since(Capture base, int age) {
        return bulletins.computeIfAbsent(new Since(base, age), this::write);
    }

    private Bulletin write(Since since) {
        int count = 0;
        for (int slot = 0; slot < latest.rows.length; slot++) {
            count += hasChanged(slot, since.base) ? 1 : 0;
        }
        Bulletin bulletin = new Bulletin(this, true);
        bulletin.begin(true, count);
        for (int slot = 0; slot < latest.rows.length; slot++) {
            if (hasChanged(slot, since.base)) {
                bulletin.add(slot, rowIn(since.base, slot), since.age, latest.rows[slot]);
            }
        }
        return bulletin;
    }
}
