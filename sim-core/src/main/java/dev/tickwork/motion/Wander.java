package dev.tickwork.motion;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Dice;

/** Leaf: walks to a random cell nearby, then pauses. Fails if it finds nowhere to go. */
final class Wander implements Action {
    private static final int TRIES = 8;

    private final Space space;
    private final Motion motion;
    private final Dice dice;
    private final float radius;
    private final int pause;
    private final IntColumn waited;

    Wander(Setup setup, LeafUse use) {
        space = setup.space();
        motion = setup.require(Motion.class);
        dice = setup.world().dice("wander");
        radius = use.get("radius").or(6).number(1, Grid.MAX_SIDE);
        pause = setup.world().ticks(use.get("pause").or(0).notNegative());
        waited = use.intField();
    }

    @Override
    public boolean canStart(int slot) {
        return motion.canMove(slot);
    }

    @Override
    public void start(int slot) {
        waited.set(slot, 0);
        motion.stop(slot);
        for (int tries = 0; tries < TRIES && motion.progress(slot) != Status.RUNNING; tries++) {
            float x = Space.cell(space.x(slot) + dice.between(slot, -radius, radius)) + 0.5f;
            float y = Space.cell(space.y(slot) + dice.between(slot, -radius, radius)) + 0.5f;
            if (space.distance(slot, x, y) <= radius) {
                motion.goTo(slot, x, y);
            }
        }
    }

    @Override
    public Status tick(int slot) {
        Status progress = motion.progress(slot);
        if (progress == Status.SUCCESS && waited.get(slot) < pause) {
            waited.add(slot, 1);
            return Status.RUNNING;
        }
        return progress;
    }

    @Override
    public void halt(int slot) {
        motion.stop(slot);
    }
}
