package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.senses.Senses;
import dev.tickwork.state.FloatColumn;

/** Leaf: follows the target and keeps in touch with it. Fails when the target is lost or cannot be reached. */
final class Chase implements Action {
    /** How far the target may stray from where the route leads, in cells, before a new route is asked for. */
    private static final float SLACK = 0.5f;

    private final Space space;
    private final Senses senses;
    private final Motion motion;
    private final FloatColumn aimX;
    private final FloatColumn aimY;

    Chase(Setup setup, LeafUse use) {
        space = setup.space();
        senses = setup.require(Senses.class);
        motion = setup.require(Motion.class);
        aimX = use.floatField();
        aimY = use.floatField();
    }

    @Override
    public boolean canStart(int slot) {
        int target = senses.target(slot);
        return target >= 0 && motion.canReach(slot, space.x(target), space.y(target));
    }

    @Override
    public void start(int slot) {
        motion.stop(slot);
    }

    @Override
    public Status tick(int slot) {
        if (!canStart(slot)) {
            motion.stop(slot);
            return Status.FAILURE;
        }
        int target = senses.target(slot);
        if (space.distance(slot, target) <= space.radius(slot) + space.radius(target)) {
            motion.stop(slot);
        } else if (motion.progress(slot) != Status.RUNNING
                || space.distance(target, aimX.get(slot), aimY.get(slot)) > SLACK) {
            aimX.set(slot, space.x(target));
            aimY.set(slot, space.y(target));
            motion.goTo(slot, space.x(target), space.y(target));
        }
        return Status.RUNNING;
    }

    @Override
    public void halt(int slot) {
        motion.stop(slot);
    }
}
