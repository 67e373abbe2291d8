package dev.tickwork.motion;

/**
 * The velocity nearest to a wanted one, within a top speed and a growing set of half-planes: a linear program solved
 * one limit at a time (Seidel, 1991). A limit that cannot be met along with the earlier ones is left out, so add the
 * most important first.
 */
final class VelocityLimits {
    private static final int MOST = 64;
    private static final float PARALLEL = 1e-5f;

    /** The best velocity so far. */
    float x;

    float y;

    private final float[] normalX = new float[MOST];
    private final float[] normalY = new float[MOST];
    private final float[] bounds = new float[MOST];
    private int count;
    private float wantedX;
    private float wantedY;
    private float speed;

    /** Starts afresh from a wanted velocity, cut down to the top speed. */
    void reset(float wantX, float wantY, float topSpeed) {
        float squared = wantX * wantX + wantY * wantY;
        float scale = squared > topSpeed * topSpeed ? topSpeed / (float) Math.sqrt(squared) : 1;
        wantedX = wantX * scale;
        wantedY = wantY * scale;
        x = wantedX;
        y = wantedY;
        speed = topSpeed;
        count = 0;
    }

    /** Demands that the velocity along a unit normal be at most a bound of 0 or more. Add these first. */
    void add(float nx, float ny, float bound) {
        if (!prefer(nx, ny, bound)) {
            // Standing still meets all such limits, so only rounding or their sheer number leads here.
            x = 0;
            y = 0;
            speed = 0;
        }
    }

    /** Asks that the velocity along a unit normal be at most a bound, and returns whether that could be granted. */
    boolean prefer(float nx, float ny, float bound) {
        if (bound >= speed) {
            return true;
        }
        if (count == MOST || (nx * x + ny * y > bound && !moveOnto(nx, ny, bound))) {
            return false;
        }
        normalX[count] = nx;
        normalY[count] = ny;
        bounds[count++] = bound;
        return true;
    }

    /** If the best velocity breaks a new limit, the new best lies on its edge: at bound * normal + t * (-ny, nx). */
    private boolean moveOnto(float nx, float ny, float bound) {
        if (bound <= -speed) {
            return false;
        }
        float high = (float) Math.sqrt(speed * speed - bound * bound);
        float low = -high;
        for (int i = 0; i < count; i++) {
            float slope = normalY[i] * nx - normalX[i] * ny;
            float room = bounds[i] - bound * (normalX[i] * nx + normalY[i] * ny);
            if (slope > PARALLEL) {
                high = room < high * slope ? room / slope : high;
            } else if (slope < -PARALLEL) {
                low = room < low * slope ? room / slope : low;
            } else if (room < -PARALLEL) {
                return false;
            }
        }
        if (low > high + PARALLEL) {
            return false;
        }
        float along = wantedY * nx - wantedX * ny;
        float t = along < low ? low : along > high ? high : along;
        x = bound * nx - t * ny;
        y = bound * ny + t * nx;
        return true;
    }
}
