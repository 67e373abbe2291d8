package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Minds;
import dev.tickwork.logic.Status;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.List;

/** The steps of an errand, which {@code MeetNeeds} takes in one go and the other leaves one at a time. */
final class Errands {
    /** The gap, in cells, at which an agent that is walking up to an object's body stops. */
    private static final float TOUCHING = 0.1f;

    /** How near, in cells, a visitor must be before an agent stops to wait for him. */
    private static final float HAILING_GAP = 4;

    final Choices choices;
    final Claims claims;

    private final World world;
    private final Space space;
    private final Minds minds;
    private final Motion motion;
    private final Places places;
    private final Uses uses;
    private final int[] objects = new int[Claims.HANDS];
    private final Interaction[] offers = new Interaction[Claims.HANDS];

    Errands(Setup setup, Choices choices, Claims claims, Places places, Uses uses) {
        this.world = setup.world();
        this.motion = setup.require(Motion.class);
        this.space = setup.space();
        this.minds = setup.minds();
        this.choices = choices;
        this.claims = claims;
        this.places = places;
        this.uses = uses;
    }

    /** Chooses a different object for each filter. After finding none, an agent does not look again for a while. */
    boolean choose(int slot, List<Filter> filters, LongColumn retryAt) {
        if (world.tick() < retryAt.get(slot)) {
            return false;
        }
        // One filter may take the only object that another could have, so each gets a turn at choosing first.
        for (int first = 0; first < filters.size(); first++) {
            if (chooseFrom(first, slot, filters)) {
                return true;
            }
        }
        retryAt.set(slot, nextLook());
        return false;
    }

    /** The tick at which an agent that has just looked for objects may look again. */
    long nextLook() {
        return world.tick() + choices.disappointments.retryTicks;
    }

    private boolean chooseFrom(int first, int slot, List<Filter> filters) {
        Arrays.fill(objects, -1);
        for (int turn = 0; turn < filters.size(); turn++) {
            int i = (first + turn) % filters.size();
            if (!choices.choose(slot, filters.get(i), objects, filters.size())) {
                return false;
            }
            objects[i] = choices.object;
            offers[i] = requireNonNull(choices.offer);
        }
        return true;
    }

    /** Claims all that was just chosen, or none: ending what the agent was doing may have had effects of its own. */
    boolean claimChosen(int slot, int count) {
        claims.renew(slot);
        for (int i = 0; i < count; i++) {
            int point = choices.availability.pointFor(slot, objects[i], offers[i], true);
            if (point == Availability.NOWHERE
                    || places.free(objects[i], offers[i]) < 1
                    || !choices.availability.isOpenTo(slot, objects[i], offers[i])) {
                claims.releaseAll(slot);
                return false;
            }
            claims.claim(slot, i, objects[i], offers[i], point);
        }
        if (!choices.keepsWaiting) {
            choices.disappointments.stopWaiting(slot);
        }
        return true;
    }

    boolean isAt(int slot, Claims.Hand hand) {
        return places.isAt(slot, hand.object.slot(slot), hand.offer(slot), hand.point.get(slot));
    }

    void setOff(int slot, Claims.Hand hand) {
        int object = hand.object.slot(slot);
        int point = hand.point.get(slot);
        motion.goTo(slot, places.x(object, hand.offer(slot), point), places.y(object, hand.offer(slot), point));
        motion.closeIn(slot, object);
        hand.seenX.set(slot, space.x(object));
        hand.seenY.set(slot, space.y(object));
    }

    /** How the walk to a claim stands. If it has failed, the claim is released. */
    Status approach(int slot, Claims.Hand hand) {
        int object = hand.object.slot(slot);
        int point = hand.point.get(slot);
        float gap = places.gap(slot, object, hand.offer(slot), point);
        if (minds.nameOf(object) != null && gap < HAILING_GAP && !hail(slot, hand)) {
            motion.stop(slot);
            return Status.FAILURE;
        }
        if (space.distance(object, hand.seenX.get(slot), hand.seenY.get(slot)) > TOUCHING + gap / 4 && gap > TOUCHING) {
            setOff(slot, hand);
        }
        if (motion.progress(slot) == Status.RUNNING
                && (point != Places.ANYWHERE || gap > TOUCHING || !isAt(slot, hand))) {
            return Status.RUNNING;
        }
        motion.stop(slot);
        if (isAt(slot, hand)) {
            return Status.SUCCESS;
        }
        claims.release(slot, hand, Claims.End.FAILED);
        return Status.FAILURE;
    }

    void begin(int slot, Claims.Hand hand) {
        if (hail(slot, hand)) {
            uses.begin(slot, hand);
        }
    }

    /** Has an agent that is the object wait. If it is not willing, the claim is released, and this is false. */
    private boolean hail(int slot, Claims.Hand hand) {
        if (hand.offer(slot).whileBusy) {
            return true;
        }
        if (choices.availability.isWilling(hand.object.slot(slot))) {
            claims.detain(slot, hand);
        } else {
            claims.release(slot, hand, Claims.End.FAILED);
        }
        return hand.holders.has(slot);
    }

    /** How a use that was begun stands. */
    Status progress(int slot) {
        return claims.users.has(slot) ? Status.RUNNING : claims.takeCompleted(slot) ? Status.SUCCESS : Status.FAILURE;
    }

    /** Stops the agent, and releases its claims if they are still those of this ticket. */
    void abandon(int slot, int ticket) {
        motion.stop(slot);
        if (claims.ticket(slot) == ticket) {
            claims.releaseAll(slot);
        }
    }
}
