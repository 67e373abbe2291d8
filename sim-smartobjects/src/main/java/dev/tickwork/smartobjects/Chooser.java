package dev.tickwork.smartobjects;

import static java.util.Objects.requireNonNull;

import dev.tickwork.grid.Space;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores what is on offer for an agent: an interaction's worth, discounted by the straight distance to it. */
final class Chooser {
    /** The distance, in cells, at which an offer is worth half as much. */
    private static final float HALF_WORTH_DISTANCE = 20;

    private final Space space;
    private final Motion motion;
    private final Offers offers;
    private final Claims claims;
    private int bestObject;
    private @Nullable Interaction best;

    Chooser(Setup setup, Offers offers, Claims claims) {
        this.space = setup.space();
        this.motion = setup.require(Motion.class);
        this.offers = offers;
        this.claims = claims;
    }

    /** Whether anything free and within reach would help the agent. */
    boolean findsAny(int slot) {
        best = null;
        float bestScore = 0;
        Component objects = offers.objects();
        for (int object = objects.first(); object >= 0; object = objects.after(object)) {
            List<Interaction> offered = offers.of(object);
            float discount = 1 / (1 + space.distance(slot, object) / HALF_WORTH_DISTANCE);
            for (int i = 0; i < offered.size(); i++) {
                Interaction interaction = offered.get(i);
                float score = interaction.worth(slot) * discount;
                if (score > bestScore
                        && object != slot
                        && claims.hasRoom(object, interaction)
                        && motion.canReach(slot, space.x(object), space.y(object))) {
                    bestScore = score;
                    bestObject = object;
                    best = interaction;
                }
            }
        }
        return best != null;
    }

    /** Claims the offer with the highest score, the lowest slot among equals, if there is any. */
    void claimBest(int slot) {
        claims.release(slot, false);
        if (findsAny(slot)) {
            claims.claim(slot, bestObject, requireNonNull(best));
        }
    }
}
