package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.logic.Status;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.World;
import java.util.List;

/** The steps of an errand, which {@code MeetNeeds} takes in one go and the other leaves one at a time. */
final class Errands {
    /** The gap, in cells, at which an agent that is walking up to an object's body stops. */
    private static final float TOUCHING = 0.1f;

    final Choices choices;
    final Claims claims;

    private final World world;
    private final Motion motion;
    private final Places places;
    private final Uses uses;
    private final int[] objects = new int[Claims.HANDS];
    private final Interaction[] offers = new Interaction[Claims.HANDS];

    Errands(Setup setup, Choices choices, Claims claims, Places places, Uses uses) {
        this.world = setup.world();
        this.motion = setup.require(Motion.class);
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
        for (int i = 0; i < filters.size(); i++) {
            if (!choices.choose(slot, filters.get(i), objects, i)) {
                retryAt.set(slot, world.tick() + choices.patience.retryTicks);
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
            if (point == Availability.NOWHERE || places.free(objects[i], offers[i]) < 1) {
                claims.releaseAll(slot);
                return false;
            }
            claims.claim(slot, i, objects[i], offers[i], point);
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
    }

    /** How the walk to a claim stands. If it has failed, the claim is released. */
    Status approach(int slot, Claims.Hand hand) {
        int point = hand.point.get(slot);
        boolean isWalking = motion.progress(slot) == Status.RUNNING;
        if (isWalking
                && (point != Places.ANYWHERE
                        || places.gap(slot, hand.object.slot(slot), hand.offer(slot), point) > TOUCHING
                        || !isAt(slot, hand))) {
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
        uses.begin(slot, hand);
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
