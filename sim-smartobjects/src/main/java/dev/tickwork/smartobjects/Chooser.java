package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import org.jspecify.annotations.Nullable;

/** Scores what is on offer for an agent: an interaction's worth, discounted by the straight distance to it. */
final class Chooser {
    /** The distance, in cells, at which an offer is worth half as much. */
    private static final float HALF_WORTH_DISTANCE = 20;

    private final Space space;
    private final Motion motion;
    private final Offers offers;
    private final Claims claims;
    private final Neighbours.Filter isUsable = this::isUsable;
    private @Nullable Interaction considered;

    Chooser(Setup setup, Offers offers, Claims claims) {
        this.space = setup.space();
        this.motion = setup.require(Motion.class);
        this.offers = offers;
        this.claims = claims;
    }

    /** Whether anything free and within reach would help the agent. */
    boolean findsAny(int slot) {
        for (int i = 0; i < offers.all().size(); i++) {
            Interaction interaction = offers.all().get(i);
            if (interaction.worth(slot) > 0 && nearest(slot, interaction, Float.POSITIVE_INFINITY) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Claims the offer with the highest score, if there is any. */
    void claimBest(int slot) {
        claims.release(slot, false);
        Interaction best = null;
        int bestObject = -1;
        float bestScore = 0;
        for (int i = 0; i < offers.all().size(); i++) {
            // An interaction is worth the same on all its objects, so only the nearest can win, and only so far away.
            Interaction interaction = offers.all().get(i);
            float worth = interaction.worth(slot);
            int object =
                    worth > bestScore ? nearest(slot, interaction, HALF_WORTH_DISTANCE * (worth / bestScore - 1)) : -1;
            if (object >= 0) {
                best = interaction;
                bestObject = object;
                bestScore = worth / (1 + space.distance(slot, object) / HALF_WORTH_DISTANCE);
            }
        }
        if (best != null) {
            claims.claim(slot, bestObject, best);
        }
    }

    private int nearest(int slot, Interaction interaction, float radius) {
        considered = interaction;
        return space.neighbours(interaction.objects()).nearest(slot, radius, isUsable);
    }

    private boolean isUsable(int slot, int object) {
        return claims.hasRoom(object, requireNonNull(considered))
                && (claims.isAt(slot, object) || motion.canReach(slot, space.x(object), space.y(object)));
    }
}
