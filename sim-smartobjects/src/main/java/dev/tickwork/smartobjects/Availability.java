package dev.tickwork.smartobjects;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Minds;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** Whether an agent could claim an offer just now. Its own claims do not count against it, as it would give them up. */
final class Availability {
    /** In place of a use point. */
    static final int NOWHERE = -2;

    private static final String IF_FAILS = "its \"if\" is false";

    private final World world;
    private final Space space;
    private final Minds minds;
    private final Motion motion;
    private final Needs needs;
    private final Claims claims;
    private final Places places;
    private final Disappointments disappointments;
    private final Carrying carrying;

    Availability(
            Setup setup,
            Needs needs,
            Claims claims,
            Places places,
            Disappointments disappointments,
            Carrying carrying) {
        this.world = setup.world();
        this.space = setup.space();
        this.minds = setup.minds();
        this.motion = setup.require(Motion.class);
        this.needs = needs;
        this.claims = claims;
        this.places = places;
        this.disappointments = disappointments;
        this.carrying = carrying;
    }

    /** Whether it is on offer to this agent at all, full or not. */
    boolean isOpenTo(int slot, int object, Interaction offer) {
        return whyClosed(slot, object, offer) == null;
    }

    /** Why the agent could not claim it now; null if it could. */
    @Nullable
    String objection(int slot, int object, Interaction offer) {
        String closed = offer.suitsAgent.test(slot, -1) ? whyClosed(slot, object, offer) : IF_FAILS;
        if (closed != null) {
            return closed;
        }
        if (!offer.whileBusy && !isWilling(object)) {
            return "the object is a busy agent; \"whileBusy\": true would allow that";
        }
        if (pointFor(slot, object, offer, false) == NOWHERE) {
            return motion.canMove(slot) ? "there is no way to it" : "the agent has no speed";
        }
        return hasRoomFor(slot, object, offer) && pointFor(slot, object, offer, true) != NOWHERE
                ? null
                : "its places or use points are taken, or kept for someone who has waited";
    }

    private @Nullable String whyClosed(int slot, int object, Interaction offer) {
        if (object == slot) {
            return "the object is the agent itself";
        }
        if (world.isLeaving(object) || carrying.carrier(object) >= 0) {
            return "the object is being carried or removed";
        }
        if (disappointments.shuns(slot, object)) {
            return "the agent has lately failed to reach or use the object";
        }
        if (offer.stock != null && places.stockLeft(object, offer.kind, offer.stock) + own(slot, object, offer) < 1) {
            return "its stock is used up or reserved";
        }
        return offer.conditionReadsObject && !offer.canStart.test(slot, object) ? IF_FAILS : null;
    }

    boolean hasRoomFor(int slot, int object, Interaction offer) {
        int free = places.free(object, offer);
        boolean hasPlace = free > 1
                || (free == 1 && !disappointments.isKeptFrom(slot, object, offer))
                || own(slot, object, offer) > 0;
        return hasPlace && (offer.whileBusy || isWilling(object));
    }

    /** The nearest free use point that can be reached, {@link Places#ANYWHERE} if it needs none, or {@link #NOWHERE}. */
    int pointFor(int slot, int object, Interaction offer, boolean mustBeFree) {
        int count = offer.kind.usePoints().size();
        if (count == 0) {
            return canGetTo(slot, object, offer, Places.ANYWHERE) ? Places.ANYWHERE : NOWHERE;
        }
        Claims.Hand own = claims.find(slot, object, offer);
        int best = NOWHERE;
        float least = Float.POSITIVE_INFINITY;
        for (int point = 0; point < count; point++) {
            float distance = space.distance(slot, places.x(object, offer, point), places.y(object, offer, point));
            boolean isFree =
                    !mustBeFree || !places.isTaken(object, point) || (own != null && own.point.get(slot) == point);
            if (distance < least && isFree && canGetTo(slot, object, offer, point)) {
                least = distance;
                best = point;
            }
        }
        return best;
    }

    private boolean canGetTo(int slot, int object, Interaction offer, int point) {
        return motion.canReach(slot, places.x(object, offer, point), places.y(object, offer, point))
                || places.isAt(slot, object, offer, point);
    }

    /** False for an agent that is busy. Waiting for other guests does not make it so; being held for anything else does. */
    boolean isWilling(int object) {
        return minds.nameOf(object) == null
                || (claims.find(object, null) == null
                        && !needs.anyIsCritical(object)
                        && (!minds.isHeld(object) || claims.isDetained(object)));
    }

    Vacancies vacancies() {
        return places.vacancies;
    }

    /** If so, one of the offer's objects has room for this agent even though it is full. */
    boolean hasClaimOn(int slot, Interaction offer) {
        for (int i = 0; i < Claims.HANDS; i++) {
            if (claims.hands.get(i).offer.get(slot) == offer) {
                return true;
            }
        }
        return false;
    }

    private int own(int slot, int object, Interaction offer) {
        return claims.find(slot, object, offer) == null ? 0 : 1;
    }
}
