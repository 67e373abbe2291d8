package dev.tickwork.net;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Command;
import dev.tickwork.world.Replica;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the game's predicted systems over the client's own entity, in a world where that is alone with the map. On each
 * snapshot it goes back to the server's word and plays the later inputs again.
 */
final class Prediction {
    /** An error is drawn away by half in this many seconds. */
    private static final double HALF_LIFE = 0.05;

    /** One of more cells than this is no error to hide, but a jump to show. */
    private static final float LARGEST_SMOOTHED = 4;

    private static final float SMALLEST_SMOOTHED = 1e-4f;

    private final Simulation sim;
    private final World world;
    private final Space space;
    private final Replica replica;
    private final Schema forOwner;
    private final Schema forViewers;
    private final List<Command> mapEdits = new ArrayList<>();

    /** The world after the last input that the server has applied. It holds what is not sent, too. */
    private final Snapshot confirmed = new Snapshot();

    private Row row;
    private int slot = -1;
    private float errorX;
    private float errorY;

    Prediction(Scenario game) {
        sim = game.startEmpty(0);
        world = sim.get(World.class);
        space = sim.get(Space.class);
        Replication replication = sim.get(Replication.class);
        replica = new Replica(world, replication::isPredicted);
        forOwner = replication.forOwner();
        forViewers = replication.forViewers();
        row = forOwner.gone;
        sim.snapshot(confirmed);
    }

    void edit(Command mapEdit) {
        mapEdits.add(mapEdit);
    }

    void step(float[] input) {
        if (world.store().entities().has(slot) && !sim.isOver()) {
            sim.send(Inputs.command(world.store().handle(slot), input, 0));
            sim.step();
        }
    }

    /**
     * Goes on from a snapshot.
     *
     * @param applied the inputs that the server has applied since the one before
     * @param later the inputs that it has not
     * @return whether the entity is elsewhere than was predicted, other than by a teleport
     */
    boolean reconcile(long tick, Row own, @Nullable Row ofTheWorld, List<float[]> applied, List<float[]> later) {
        float wasX = space.x(slot);
        float wasY = space.y(slot);
        sim.restore(confirmed);
        applied.forEach(this::step);
        boolean isContinuous = !own.isGone() && row.leadsTo(own);
        adopt(tick, own, ofTheWorld);
        sim.snapshot(confirmed);
        // The columns were written behind their plugins' backs, and a restore tells every cache so.
        sim.restore(confirmed);
        later.forEach(this::step);
        float offX = wasX - space.x(slot);
        float offY = wasY - space.y(slot);

        boolean isSmoothed = isContinuous && Space.length(errorX + offX, errorY + offY) <= LARGEST_SMOOTHED;
        errorX = isSmoothed ? errorX + offX : 0;
        errorY = isSmoothed ? errorY + offY : 0;
        return isContinuous && (offX != 0 || offY != 0);
    }

    private void adopt(long tick, Row own, @Nullable Row ofTheWorld) {
        mapEdits.forEach(edit -> MapFeed.apply(world, edit));
        mapEdits.clear();
        row = own;
        slot = own.ownSlot();
        Component all = world.store().entities();
        for (int other = all.after(Entity.WORLD); other >= 0; other = all.after(other)) {
            if (other != slot) {
                replica.remove(other);
            }
        }
        if (slot >= 0 && forOwner.ensure(replica, space, slot, own)) {
            forOwner.apply(slot, own);
        }
        if (ofTheWorld != null) {
            forViewers.apply(Entity.WORLD, ofTheWorld);
        }
        replica.setTick(tick);
    }

    /** The entity as it is predicted to be; or as the server last had it, if a predicted system has removed it. */
    Row capture() {
        return world.store().entities().has(slot) ? forOwner.capture(slot, 0, row) : row;
    }

    /** Lets time pass for the error, and puts the entity where it is to be drawn in another world. */
    void place(Space view, float alpha, double seconds) {
        float left = Space.length(errorX, errorY) < SMALLEST_SMOOTHED ? 0 : (float) Math.pow(0.5, seconds / HALF_LIFE);
        errorX *= left;
        errorY *= left;
        if (space.bodies().has(slot) && view.bodies().has(slot)) {
            view.teleport(slot, space.x(slot, alpha) + errorX, space.y(slot, alpha) + errorY);
        }
    }
}
