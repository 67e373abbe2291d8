package dev.tickwork.smartobjects;

import dev.tickwork.state.Adoption;
import dev.tickwork.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings saved claims into line with patched content. A claim that is no longer on offer ends, with no effects. */
final class SavedClaims {
    private final World world;
    private final Claims claims;
    private final Places places;
    private final Uses uses;

    SavedClaims(World world, Claims claims, Places places, Uses uses) {
        this.world = world;
        this.claims = claims;
        this.places = places;
        this.uses = uses;
    }

    /** Objects count their claims by the position of the offer, which may have moved, so all are counted again. */
    void mend(Adoption adoption) {
        places.clear();
        for (Claims.Hand hand : claims.hands) {
            for (int slot = hand.holders.first(); slot >= 0; slot = hand.holders.after(slot)) {
                mend(slot, hand, adoption.reshaped(hand.offer).get(slot));
            }
        }
    }

    private void mend(int slot, Claims.Hand hand, @Nullable List<String> formerShape) {
        int object = hand.object.slot(slot);
        Interaction offer = hand.offer.get(slot);
        boolean stands = offer != null && isOffered(offer, object, hand.point.get(slot));
        boolean isInUse = claims.isUsing(slot, hand);
        if (isInUse && (formerShape != null || !stands)) {
            uses.reshape(
                    slot, formerShape != null ? formerShape : hand.offer(slot).shape(), stands ? offer : null);
        }
        if (!stands) {
            claims.letGo(slot, hand);
            return;
        }
        places.claim(object, hand.offer(slot), hand.point.get(slot), 1);
        if (isInUse) {
            places.use(object, hand.offer(slot), 1);
        }
    }

    private boolean isOffered(Interaction offer, int object, int point) {
        int points = offer.kind.usePoints().size();
        return world.prefabOf(object) == offer.kind.prefab()
                && (point == Places.ANYWHERE ? points == 0 : point < points);
    }
}
