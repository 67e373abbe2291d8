package dev.tickwork.motion;

import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.PointIndex;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Component;

/** A copy of the movers and solid entities for one tick, in the order of a {@link PointIndex}, so neighbours lie close. */
final class Bodies {
    /** The roles. A fixed body cannot move, or is solid and at rest; others must go all the way round it. */
    static final byte FIXED = 0;

    static final byte YIELDING = 1;
    static final byte INTANGIBLE = 2;

    private static final float BUCKET_SIDE = 2.5f;

    /** In cells: more than rounding, and than the last nudge of one who arrives. */
    private static final float SLACK = 0.1f;

    /** In cells. Once any body has gone further, every query would have to be that much wider. */
    private static final float MOST_DRIFT = 2;

    final Movers movers;
    final PointIndex index = new PointIndex();

    float[] velocityX = {};
    float[] velocityY = {};
    float[] radius = {};
    byte[] role = {};

    /** Where each ends the tick, and whether that place has yet to be checked against the walls. */
    float[] toX = {};

    float[] toY = {};
    boolean[] mayBeInWall = {};

    /** Room for any query of the index. */
    int[] found = {};

    /** Among those that are not intangible. */
    float largestRadius;

    private final Space space;

    /** The furthest that any body has moved since it was copied; negative until {@link #nearest} needs it. */
    private float drift;

    Bodies(Space space, Movers movers) {
        this.space = space;
        this.movers = movers;
    }

    void fill(Steering steering) {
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
        drift = -1;
        for (int rank = 0; rank < index.size(); rank++) {
            int slot = index.id(rank);
            velocityX[rank] = movers.velocityX.get(slot);
            velocityY[rank] = movers.velocityY.get(slot);
            radius[rank] = space.radius(slot);
            role[rank] = roleOf(slot, steering);
            largestRadius = role[rank] != INTANGIBLE && radius[rank] > largestRadius ? radius[rank] : largestRadius;
        }
    }

    /**
     * As {@link Neighbours#nearest} among some movers, for just after the crowd has moved. It spares sorting them again
     * for the few walkers that have a question.
     */
    int nearest(int from, float reach, Component among, Neighbours.Filter filter) {
        if (drift() > MOST_DRIFT) {
            return space.neighbours(among).nearest(from, reach, filter);
        }
        float x = space.x(from);
        float y = space.y(from);
        int kept = 0;
        for (int i = 0, count = index.find(x, y, reach + drift() + SLACK, found); i < count; i++) {
            int other = index.id(found[i]);
            if (other != from && among.has(other) && space.squaredDistance(other, x, y) <= reach * reach) {
                found[kept++] = other;
            }
        }
        return space.nearest(from, found, kept, filter);
    }

    private float drift() {
        if (drift < 0) {
            float most = 0;
            for (int rank = 0; rank < index.size(); rank++) {
                float moved = Math.abs(toX[rank] - index.x(rank)) + Math.abs(toY[rank] - index.y(rank));
                most = moved > most ? moved : most;
            }
            drift = most;
        }
        return drift;
    }

    private byte roleOf(int slot, Steering steering) {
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
            toX = new float[found.length];
            toY = new float[found.length];
            mayBeInWall = new boolean[found.length];
        }
    }
}
