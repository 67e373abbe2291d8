package dev.tickwork.motion;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.PointIndex;
import dev.tickwork.grid.Space;

/**
 * Chooses the velocity nearest to the wanted one that keeps a body clear of the others.
 *
 * <p>Hard limits come first: walls, and never closing more than half the gap to a neighbour in one tick. Standing still
 * always meets them, so bodies cannot come to overlap however dense the crowd. Soft limits follow, nearest neighbour
 * first, for as long as they can be met. They are those of van den Berg et al., "Reciprocal n-Body Collision
 * Avoidance" (2011), and make agents give way early.
 *
 * <p>Limits alone let a dense crowd set like stone. Two changes to the wanted velocity keep it flowing: bodies push
 * away from those that they nearly touch, and one that has been held up bears right, so that a knot turns into a
 * roundabout and opposing streams into lanes.
 */
final class Avoidance {
    /** How far ahead, in seconds, a collision is avoided. */
    private static final float HORIZON = 0.75f;

    /** The widest gap, in cells, across which a neighbour is heeded. */
    private static final float RANGE = 1.4f;

    private static final int MOST_HEEDED = 4;
    private static final int MOST_TOUCHING = 32;

    /** The gap under which bodies push apart, as a part of their two radii; and the push at contact, in top speeds. */
    private static final float CUSHION = 0.25f;

    private static final float PUSH = 2f;

    /** How far a body at a standstill bears right, as the tangent of half the angle. */
    private static final float BEARING = 0.6f;

    /** The seconds over which being held up is averaged. */
    private static final float MEMORY = 0.6f;

    final VelocityLimits limits = new VelocityLimits();

    private final Bodies bodies;
    private final Movers movers;
    private final Walls walls;
    private final int tickRate;
    private final float forgetting;

    /** The neighbours, narrowest gap first: ranks, gaps, and unit vectors toward them. */
    private final int[] others = new int[MOST_TOUCHING + 1];

    private final float[] gaps = new float[MOST_TOUCHING + 1];
    private final float[] towardX = new float[MOST_TOUCHING];
    private final float[] towardY = new float[MOST_TOUCHING];
    private int count;

    private int[] found = {};

    Avoidance(Bodies bodies, Walls walls, int tickRate) {
        this.bodies = bodies;
        this.movers = bodies.movers;
        this.walls = walls;
        this.tickRate = tickRate;
        this.forgetting = Math.min(1, 1 / (MEMORY * tickRate));
    }

    /** Leaves the velocity in {@link #limits}; false if nobody is near, and the wanted velocity stands. */
    boolean choose(int rank, int slot) {
        float speed = movers.speed.get(slot);
        float stride = speed / tickRate;
        findNeighbours(rank, 2 * stride);
        if (count == 0) {
            movers.heldUp.set(slot, 0);
            return false;
        }
        aim(rank, slot, speed);
        walls.limit(slot, bodies.index.x(rank), bodies.index.y(rank), stride, limits);
        for (int i = 0; i < count && gaps[i] < 2 * stride; i++) {
            // Bodies that overlap deeply must be able to pass through each other, or a heap could never come apart.
            if (gaps[i] > -bodies.radius[rank]) {
                limits.add(towardX[i], towardY[i], Math.max(0, gaps[i]) * shareOf(others[i]) * tickRate);
            }
        }
        for (int i = 0; i < Math.min(count, MOST_HEEDED); i++) {
            if (gaps[i] >= -Discs.TOLERANCE && keepsAway(slot, i)) {
                giveWay(rank, i);
            }
        }
        return true;
    }

    /** Keeps the nearest few, and beyond those, all that are within the touching gap. */
    private void findNeighbours(int rank, float touching) {
        PointIndex index = bodies.index;
        float x = index.x(rank);
        float y = index.y(rank);
        float radius = bodies.radius[rank];
        float widest = touching > RANGE ? touching : RANGE;
        if (found.length < bodies.found.length) {
            found = new int[bodies.found.length];
        }
        int near = index.find(x, y, radius + bodies.largestRadius + widest, found);
        count = 0;
        for (int i = 0; i < near; i++) {
            int other = found[i];
            float gap = Space.length(index.x(other) - x, index.y(other) - y) - radius - bodies.radius[other];
            if (gap < widest && other != rank && bodies.role[other] != Bodies.INTANGIBLE) {
                insert(other, gap);
                if (count > MOST_TOUCHING || (count > MOST_HEEDED && gaps[count - 1] >= touching)) {
                    widest = gaps[--count];
                }
            }
        }
        for (int i = 0; i < count; i++) {
            findDirection(rank, i);
        }
    }

    private void insert(int other, float gap) {
        int at = count++;
        for (; at > 0 && gaps[at - 1] > gap; at--) {
            others[at] = others[at - 1];
            gaps[at] = gaps[at - 1];
        }
        others[at] = other;
        gaps[at] = gap;
    }

    private void findDirection(int rank, int i) {
        PointIndex index = bodies.index;
        float dx = index.x(others[i]) - index.x(rank);
        float dy = index.y(others[i]) - index.y(rank);
        float distance = Space.length(dx, dy);
        if (distance < 1e-6f) {
            // Bodies on one point part as if each stood on a tiny circle, at an angle of its own.
            dx = Angles.spreadX(index.id(others[i])) - Angles.spreadX(index.id(rank));
            dy = Angles.spreadY(index.id(others[i])) - Angles.spreadY(index.id(rank));
            distance = Math.max(Space.length(dx, dy), Float.MIN_NORMAL);
        }
        towardX[i] = dx / distance;
        towardY[i] = dy / distance;
    }

    private void aim(int rank, int slot, float speed) {
        float wantedX = movers.wantedX[slot];
        float wantedY = movers.wantedY[slot];
        float heldUp = updateHeldUp(rank, slot, wantedX, wantedY);
        float half = BEARING * heldUp * heldUp;
        float scale = 1 / (1 + half * half);
        float cosine = (1 - half * half) * scale;
        float sine = 2 * half * scale;
        float x = wantedX * cosine - wantedY * sine;
        float y = wantedY * cosine + wantedX * sine;
        for (int i = 0; i < count; i++) {
            float cushion = CUSHION * (bodies.radius[rank] + bodies.radius[others[i]]);
            if (gaps[i] < cushion && (gaps[i] < -Discs.TOLERANCE || keepsAway(slot, i))) {
                // At a low tick rate the full push would throw the body clear across the cushion, and set it shaking.
                float push = Math.min(PUSH * speed, cushion * tickRate) * (1 - gaps[i] / cushion);
                x -= towardX[i] * push;
                y -= towardY[i] * push;
            }
        }
        limits.reset(x, y, speed);
    }

    /** From 0, for a body that goes as it wants, to 1 for one that gets nowhere. */
    private float updateHeldUp(int rank, int slot, float wantedX, float wantedY) {
        float squared = wantedX * wantedX + wantedY * wantedY;
        float lost =
                squared == 0 ? 0 : 1 - (bodies.velocityX[rank] * wantedX + bodies.velocityY[rank] * wantedY) / squared;
        float before = movers.heldUp.get(slot);
        float heldUp = before + ((lost < 0 ? 0 : lost > 1 ? 1 : lost) - before) * forgetting;
        // Flushing to zero keeps it out of the denormal range, where arithmetic is slow.
        movers.heldUp.set(slot, heldUp < 1e-4f ? 0 : heldUp);
        return heldUp;
    }

    /** False if either of the two is closing in on the other. */
    private boolean keepsAway(int slot, int i) {
        int other = bodies.index.id(others[i]);
        return !movers.isClosingIn(slot, other) && !movers.isClosingIn(other, slot);
    }

    /**
     * The relative velocities that collide within the horizon form a cone with a round tip. This finds the nearest point
     * of its edge, and asks this body for its share of the change that leads there.
     */
    private void giveWay(int rank, int i) {
        int other = others[i];
        float reach = bodies.radius[rank] + bodies.radius[other];
        float distance = reach + (gaps[i] > 0 ? gaps[i] : 0);

        float closingX = bodies.velocityX[rank] - bodies.velocityX[other];
        float closingY = bodies.velocityY[rank] - bodies.velocityY[other];
        float fromTipX = closingX - towardX[i] * distance / HORIZON;
        float fromTipY = closingY - towardY[i] * distance / HORIZON;
        float fromTip = Space.length(fromTipX, fromTipY);
        float sine = distance > 0 ? reach / distance : 1;
        float inwardX;
        float inwardY;
        float depth;
        if (fromTipX * towardX[i] + fromTipY * towardY[i] < -sine * fromTip) {
            inwardX = -fromTipX / fromTip;
            inwardY = -fromTipY / fromTip;
            depth = reach / HORIZON - fromTip;
        } else {
            float cosine = (float) Math.sqrt(1 - sine * sine);
            // Copying the sign spares a branch that cannot be predicted, and adding zero makes -0 count as positive.
            float side = Math.copySign(cosine, towardX[i] * closingY - towardY[i] * closingX + 0f);
            inwardX = towardX[i] * sine + towardY[i] * side;
            inwardY = towardY[i] * sine - towardX[i] * side;
            depth = closingX * inwardX + closingY * inwardY;
        }
        float present = bodies.velocityX[rank] * inwardX + bodies.velocityY[rank] * inwardY;
        limits.prefer(inwardX, inwardY, present - depth * shareOf(other));
    }

    private float shareOf(int other) {
        return bodies.role[other] == Bodies.FIXED ? 1 : 0.5f;
    }
}
