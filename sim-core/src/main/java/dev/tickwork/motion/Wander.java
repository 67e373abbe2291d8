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
import dev.tickwork.world.Dice;
import org.jspecify.annotations.Nullable;

/** Leaf: walks to a random cell near itself or its home, then pauses. Fails if it finds nowhere to go. */
final class Wander implements Action {

    private final Space space;
    private final Motion motion;
    private final @Nullable Access access;
    private final Dice dice;
    private final float radius;
    private final Pause pause;
    private final boolean keepsNearHome;

    Wander(Setup setup, LeafUse use, boolean keepsNearHome) {
        this.keepsNearHome = keepsNearHome;
        space = setup.space();
        motion = setup.require(Motion.class);
        access = setup.require(Navigation.class).access();
        dice = setup.world().dice("wander");
        radius = use.get("radius").or(6).number(1, Grid.MAX_SIDE);
        pause = new Pause(setup, use);
    }

    @Override
    public boolean canStart(int slot) {
        return keepsNearHome ? motion.canReach(slot, motion.homeX(slot), motion.homeY(slot)) : motion.canMove(slot);
    }

    @Override
    public void start(int slot) {
        pause.reset(slot);
        motion.stop(slot);
        float x = keepsNearHome ? motion.homeX(slot) : space.x(slot);
        float y = keepsNearHome ? motion.homeY(slot) : space.y(slot);
        Point goal = access == null
                ? anywhereNear(slot, x, y)
                : access.pathfinder(slot).randomReachable(x, y, radius, dice.bits(slot));
        if (goal != null) {
            motion.goTo(slot, goal.x(), goal.y());
        }
    }

    private Point anywhereNear(int slot, float x, float y) {
        double distance = radius * Math.sqrt(dice.fraction(slot));
        double angle = 2 * Math.PI * dice.fraction(slot);
        return new Point(
                (float) (x + distance * StrictMath.cos(angle)), (float) (y + distance * StrictMath.sin(angle)));
    }

    @Override
    public Status tick(int slot) {
        return pause.after(slot, motion.progress(slot));
    }

    @Override
    public void halt(int slot) {
        motion.stop(slot);
    }
}
