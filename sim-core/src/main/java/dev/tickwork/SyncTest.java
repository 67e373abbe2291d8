package dev.tickwork;

import dev.tickwork.plugin.Host;
import dev.tickwork.state.Difference;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.History;
import dev.tickwork.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds state that is kept outside the store, and anything else that would break a save, replay or shared game.
 *
 * <p>After each tick a twin of the simulation is rewound, replays the last few ticks, and must match column for column.
 * Now and then the twin is replaced by a fresh one, whose caches are cold. The simulation under test is never rewound,
 * so its listeners hear each event once, and the game may send commands between steps as usual.
 */
public final class SyncTest implements AutoCloseable {
    private static final int TICKS_REWOUND = 2;
    private static final int TICKS_PER_TWIN = 500;
    private static final int DIFFERENCES_SHOWN = 8;

    private final Simulation simulation;
    private final History history;
    private final Snapshot replayed = new Snapshot();
    private Simulation twin;

    /** Starts recording the simulation, in place of any history that it has. */
    public SyncTest(Simulation simulation) {
        this.simulation = simulation;
        this.history = simulation.record(TICKS_REWOUND, 1);
        this.twin = simulation.scenario().startEmpty(0);
    }

    /** Steps the simulation until it has run these ticks, is over, or runs differently when replayed. */
    public Optional<Desync> step(long ticks) {
        Desync desync = null;
        for (long done = 0; done < ticks && desync == null && !simulation.isOver(); done++) {
            simulation.step();
            if (simulation.tick() % TICKS_PER_TWIN == 0) {
                twin = simulation.scenario().startEmpty(0);
            }
            desync = replay();
        }
        return Optional.ofNullable(desync);
    }

    private @Nullable Desync replay() {
        World world = twin.get(World.class);
        twin.get(Host.class).attachLike(simulation.get(Host.class));
        twin.restore(history.keyFrame(history.oldest()));
        while (twin.tick() < history.newest()) {
            history.replayTick(world);
            twin.snapshot(replayed);
            List<Difference> differences =
                    world.store().compare(history.keyFrame(twin.tick()), replayed, DIFFERENCES_SHOWN);
            if (!differences.isEmpty()) {
                return new Desync(twin.tick(), differences);
            }
        }
        return null;
    }

    /** Stops recording. */
    @Override
    public void close() {
        history.close();
    }
}
