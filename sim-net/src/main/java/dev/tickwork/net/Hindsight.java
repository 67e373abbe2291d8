package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.function.IntConsumer;

/**
 * Judges a shot where the shooter saw its targets, which is where they were a round trip and a little more ago. Their
 * recent positions are columns, so a replay judges it the same way.
 */
public final class Hindsight {
    private static final float LONGEST_SECONDS = 2;
    private static final float LONGEST_NUDGE = 1;

    private final World world;
    private final Space space;
    private final Inputs inputs;
    private final Component trailed;

    /** A ring, by tick, of the bits of x and y. */
    private final IntColumn trail;

    private final int ticks;
    private float[] present = {};

    Hindsight(Setup setup, Inputs inputs, Component targets, float seconds) {
        checkArgument(
                seconds > 0 && seconds <= LONGEST_SECONDS, "seconds must be above 0 and at most 2, got %s", seconds);
        this.world = setup.world();
        this.space = setup.space();
        this.inputs = inputs;
        ticks = world.ticks(seconds);
        trailed = setup.component("trail:" + targets.name()).disposable();
        trail = trailed.intArrays("positions", 2 * ticks);
        space.watchTeleports(this::forgetIfFar);
        setup.system("lost trails", Phase.REVIEW, trailed, slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                if (!targets.has(slot)) {
                    trailed.remove(slot);
                }
            }
        });
        setup.system("trails", Phase.REVIEW, targets, this::remember);
    }

    /**
     * Runs an action, such as {@code Combat.shoot}, with the targets put back where a player saw them when giving this
     * tick's input, or as far back as the limit. An entity with no player sees the present.
     */
    public void asSeenBy(int shooter, IntConsumer action) {
        int back = Math.min(ticks, inputs.lag.get(shooter));
        if (back == 0) {
            action.accept(shooter);
            return;
        }
        int then = index(world.tick() - back);
        present = present.length < 2 * trailed.extent() ? new float[4 * trailed.extent()] : present;
        for (int slot = trailed.first(); slot >= 0; slot = trailed.after(slot)) {
            present[2 * slot] = space.x(slot);
            present[2 * slot + 1] = space.y(slot);
            if (slot != shooter) {
                space.move(slot, past(slot, then), past(slot, then + 1));
            }
        }
        try {
            action.accept(shooter);
        } finally {
            // A game may play on after a leaf has thrown.
            returnToPresent(shooter, then);
        }
    }

    private void returnToPresent(int shooter, int then) {
        for (int slot = trailed.first(); slot >= 0; slot = trailed.after(slot)) {
            // One that the action has moved, as by a knock, is moved as far from where it really is.
            if (slot != shooter) {
                space.move(
                        slot,
                        present[2 * slot] + (space.x(slot) - past(slot, then)),
                        present[2 * slot + 1] + (space.y(slot) - past(slot, then + 1)));
            }
        }
    }

    private void remember(Slots slots) {
        int now = index(world.tick());
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (trailed.has(slot)) {
                note(slot, now);
            } else if (space.bodies().has(slot)) {
                trailed.add(slot);
                for (int tick = 0; tick < ticks; tick++) {
                    note(slot, index(tick));
                }
            }
        }
    }

    /** So that a shot at where one died cannot hit where it has respawned. A nudge out of a wall is no such jump. */
    private void forgetIfFar(int slot) {
        int last = index(world.tick() - 1);
        if (trailed.has(slot) && space.distance(slot, past(slot, last), past(slot, last + 1)) > LONGEST_NUDGE) {
            trailed.remove(slot);
        }
    }

    private void note(int slot, int at) {
        trail.set(slot, at, Float.floatToRawIntBits(space.x(slot)));
        trail.set(slot, at + 1, Float.floatToRawIntBits(space.y(slot)));
    }

    private float past(int slot, int at) {
        return Float.intBitsToFloat(trail.get(slot, at));
    }

    private int index(long tick) {
        return 2 * (int) Math.floorMod(tick, (long) ticks);
    }
}
