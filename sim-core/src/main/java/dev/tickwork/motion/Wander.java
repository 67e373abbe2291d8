package dev.tickwork.motion;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.nav.Access;
import dev.tickwork.nav.Navigation;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Dice;
import org.jspecify.annotations.Nullable;

/** Leaf: walks to a random cell nearby, then pauses. Fails if it finds nowhere to go. */
final class Wander implements Action {

    private final Space space;
    private final Motion motion;
    private final @Nullable Access access;
    private final Dice dice;
    private final float radius;
    private final int pause;
    private final IntColumn waited;

    Wander(Setup setup, LeafUse use) {
        space = setup.space();
        motion = setup.require(Motion.class);
        access = setup.require(Navigation.class).access();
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
        Point goal = access == null
                ? anywhereNear(slot)
                : access.pathfinder(slot).randomReachable(space.x(slot), space.y(slot), radius, dice.bits(slot));
        if (goal != null) {
            motion.goTo(slot, goal.x(), goal.y());
        }
    }

    private Point anywhereNear(int slot) {
        double distance = radius * Math.sqrt(dice.fraction(slot));
        double angle = 2 * Math.PI * dice.fraction(slot);
        return new Point((float) (space.x(slot) + distance * StrictMath.cos(angle)), (float)
                (space.y(slot) + distance * StrictMath.sin(angle)));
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
