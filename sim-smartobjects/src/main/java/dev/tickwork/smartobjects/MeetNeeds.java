package dev.tickwork.smartobjects;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.World;

/** Leaf: once a need presses, chooses an object, claims it, walks there and uses it. */
final class MeetNeeds implements Action {
    /** How long an agent that found nothing waits before it looks again. */
    private static final float RETRY_SECONDS = 1;

    private final World world;
    private final Space space;
    private final Motion motion;
    private final Needs needs;
    private final Chooser chooser;
    private final Claims claims;
    private final LongColumn retryAt;

    MeetNeeds(Setup setup, LeafUse use, Needs needs, Chooser chooser, Claims claims) {
        this.world = setup.world();
        this.space = setup.space();
        this.motion = setup.require(Motion.class);
        this.needs = needs;
        this.chooser = chooser;
        this.claims = claims;
        this.retryAt = use.longField();
    }

    @Override
    public boolean canStart(int slot) {
        if (world.tick() < retryAt.get(slot) || !needs.anyPresses(slot)) {
            return false;
        }
        boolean found = chooser.findsAny(slot);
        if (!found) {
            retryAt.set(slot, world.tick() + world.ticks(RETRY_SECONDS));
        }
        return found;
    }

    @Override
    public void start(int slot) {
        chooser.claimBest(slot);
        int object = claims.objectOf(slot);
        if (object >= 0) {
            motion.goTo(slot, space.x(object), space.y(object));
            motion.closeIn(slot, object);
        }
    }

    @Override
    public Status tick(int slot) {
        if (claims.progress(slot) == Status.RUNNING && !claims.isUsing(slot)) {
            approach(slot, claims.objectOf(slot));
        }
        Status progress = claims.progress(slot);
        if (progress != Status.RUNNING) {
            halt(slot);
        }
        return progress;
    }

    private void approach(int slot, int object) {
        Status walk = motion.progress(slot);
        boolean touches = space.distance(slot, object) <= space.radius(slot) + space.radius(object) + 0.1f;
        if ((touches || walk != Status.RUNNING) && claims.isAt(slot, object)) {
            motion.stop(slot);
            claims.begin(slot);
        } else if (walk != Status.RUNNING) {
            claims.release(slot, false);
        }
    }

    @Override
    public void halt(int slot) {
        motion.stop(slot);
        claims.release(slot, false);
    }
}
