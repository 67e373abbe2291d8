package dev.tickwork.motion;

import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** A leaf that steers on each tick. It fails when it has lost its aim, or has been held still for some seconds. */
final class Steer implements Action {
    private static final float STUCK_SECONDS = 3;

    /** The part of its top speed under which an agent counts as held still. */
    private static final float STILL = 0.02f;

    private final Motion motion;
    private final IntPredicate hasAim;
    private final IntPredicate isThere;
    private final IntConsumer behaviour;
    private final int stuckTicks;
    private final IntColumn stillTicks;

    /** {@code isThere} and {@code behaviour} are called only just after {@code hasAim} has said yes. */
    Steer(Setup setup, LeafUse use, IntPredicate hasAim, IntPredicate isThere, IntConsumer behaviour) {
        this.motion = setup.require(Motion.class);
        this.hasAim = hasAim;
        this.isThere = isThere;
        this.behaviour = behaviour;
        this.stuckTicks = setup.world().ticks(STUCK_SECONDS);
        this.stillTicks = use.intField();
    }

    @Override
    public boolean isDone(int slot) {
        return hasAim.test(slot) && isThere.test(slot);
    }

    @Override
    public boolean canStart(int slot) {
        return motion.canMove(slot) && hasAim.test(slot);
    }

    @Override
    public void start(int slot) {
        stillTicks.set(slot, 0);
    }

    @Override
    public Status tick(int slot) {
        boolean isStill = Math.abs(motion.velocityX(slot)) + Math.abs(motion.velocityY(slot))
                < STILL * motion.speed().get(slot);
        stillTicks.set(slot, isStill ? stillTicks.get(slot) + 1 : 0);
        Status status = !hasAim.test(slot)
                ? Status.FAILURE
                : isThere.test(slot)
                        ? Status.SUCCESS
                        : stillTicks.get(slot) > stuckTicks ? Status.FAILURE : Status.RUNNING;
        if (status == Status.RUNNING) {
            behaviour.accept(slot);
        } else {
            halt(slot);
        }
        return status;
    }

    @Override
    public void halt(int slot) {
        motion.stop(slot);
    }
}
