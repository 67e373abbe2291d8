package dev.tickwork.net;

import dev.tickwork.Simulation;
import java.util.Arrays;
import org.jspecify.annotations.NullMarked;

/** What a room does for its snapshots, without the connections. It is in this package to reach the encoder. */
@NullMarked
public final class SnapshotRound {
    public static final int TICKS_BETWEEN = 3;

    /** Baselines are 1 to 6 snapshots old, as with round trips of up to 300 ms. */
    private static final int AGES = 6;

    private final Simulation sim;
    private final Scene scene;
    private final long[] owners;
    private final Feed[] feeds;
    private final int budget;

    /** There is a client for each owner. */
    public SnapshotRound(Simulation sim, long[] owners, int budget) {
        this.sim = sim;
        this.owners = owners;
        this.budget = budget;
        scene = new Scene(sim);
        feeds = new Feed[owners.length];
        Arrays.setAll(feeds, i -> new Feed(scene));
    }

    /** Captures the scene; then for each client takes an acknowledgement and writes a snapshot. Returns the bytes. */
    public int encode() {
        scene.capture();
        int bytes = 0;
        for (int i = 0; i < feeds.length; i++) {
            int number = feeds[i].nextNumber();
            feeds[i].acknowledge(number - 1 - (i + 2) % AGES);
            SnapshotHead head = new SnapshotHead(number, sim.tick(), sim.tick(), TICKS_BETWEEN, number, 2);
            bytes += feeds[i].write(head, scene.store.find(owners[i]), budget).length;
        }
        return bytes;
    }
}
