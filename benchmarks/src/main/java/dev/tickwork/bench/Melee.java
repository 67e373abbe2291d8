package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import dev.tickwork.Simulation;
import dev.tickwork.net.Replication;
import dev.tickwork.net.SnapshotRound;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.Random;

/** An arena of fighting {@link Sprinter}s with no network, which gives both encoders the same entities to write. */
final class Melee {
    final Simulation sim = Sprinter.openArena().start(1);
    final Store store = sim.get(World.class).store();
    final long[] players;

    private final Sprinter[] sprinters;

    Melee(int count) {
        Random random = new Random(1);
        players = new long[count];
        sprinters = new Sprinter[count];
        Arrays.setAll(
                players,
                i -> sim.spawn(
                        "player", random.nextFloat(1, Sprinter.SIDE - 1), random.nextFloat(1, Sprinter.SIDE - 1)));
        Arrays.setAll(sprinters, i -> new Sprinter(random.nextLong(), true));
    }

    /** Plays until the next snapshot is due. */
    void advance() {
        for (int tick = 0; tick < SnapshotRound.TICKS_BETWEEN; tick++) {
            for (int i = 0; i < players.length; i++) {
                int slot = store.slot(players[i]);
                sim.get(Replication.class).withInput().add(slot);
                sprinters[i].tick(
                        sim.x(players[i]),
                        sim.y(players[i]),
                        (name, value) -> input(name).set(slot, (float) value));
            }
            sim.step();
        }
    }

    private FloatColumn input(String name) {
        return (FloatColumn) requireNonNull(store.findColumn("input." + name));
    }
}
