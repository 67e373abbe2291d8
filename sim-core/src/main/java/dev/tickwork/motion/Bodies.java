package dev.tickwork.motion;

import dev.tickwork.grid.PointIndex;
import dev.tickwork.grid.Space;

/** A copy of the movers and solid entities for one tick, in the order of a {@link PointIndex}, so neighbours lie close. */
final class Bodies {
    /** The roles. A fixed body cannot move, or is solid and at rest; others must go all the way round it. */
    static final byte FIXED = 0;

    static final byte YIELDING = 1;
    static final byte INTANGIBLE = 2;

    private static final float BUCKET_SIDE = 2.5f;

    final PointIndex index = new PointIndex();
    float[] velocityX = {};
    float[] velocityY = {};
    float[] radius = {};
    byte[] role = {};

    /** Room for any query of the index. */
    int[] found = {};

    /** Among those that are not intangible. */
    float largestRadius;

    void fill(Space space, Movers movers, Steering steering) {
        index.clear();
        for (int slot = movers.all.first(); slot >= 0; slot = movers.all.after(slot)) {
            index.add(slot, space.x(slot), space.y(slot));
        }
        for (int slot = movers.solid.first(); slot >= 0; slot = movers.solid.after(slot)) {
            if (!movers.all.has(slot)) {
                index.add(slot, space.x(slot), space.y(slot));
            }
        }
        index.sort(BUCKET_SIDE);
        reserve(index.size());
        largestRadius = 0;
        for (int rank = 0; rank < index.size(); rank++) {
            int slot = index.id(rank);
            velocityX[rank] = movers.velocityX.get(slot);
            velocityY[rank] = movers.velocityY.get(slot);
            radius[rank] = space.radius(slot);
            role[rank] = roleOf(slot, movers, steering);
            largestRadius = role[rank] != INTANGIBLE && radius[rank] > largestRadius ? radius[rank] : largestRadius;
        }
    }

    private static byte roleOf(int slot, Movers movers, Steering steering) {
        if (movers.intangible.has(slot)) {
            return INTANGIBLE;
        }
        boolean standsFirm = movers.solid.has(slot)
                && movers.wantedX[slot] == 0
                && movers.wantedY[slot] == 0
                && !steering.wantsToMove(slot);
        return standsFirm || movers.speed.get(slot) <= 0 ? FIXED : YIELDING;
    }

    private void reserve(int count) {
        if (found.length < count) {
            found = new int[count + count / 4];
            velocityX = new float[found.length];
            velocityY = new float[found.length];
            radius = new float[found.length];
            role = new byte[found.length];
        }
    }
}
