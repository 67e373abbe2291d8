package dev.tickwork.nav;

import dev.tickwork.grid.Point;
import dev.tickwork.state.Mix;
import org.jspecify.annotations.Nullable;

/** One draw among the nodes that a start reaches and whose points lie in a circle, each as likely as any other. */
final class RandomPoint {
    private static final int GUESSES = 64;

    private final Mesh mesh;
    private final int start;
    private final float x;
    private final float y;
    private final float radius;
    private final int left;
    private final int top;
    private final int right;
    private final int bottom;
    private final long randomBits;
    private long draws;

    RandomPoint(Mesh mesh, int start, float x, float y, float radius, long randomBits) {
        this.mesh = mesh;
        this.start = start;
        this.x = x;
        this.y = y;
        this.radius = radius;
        left = Math.max(0, mesh.lane((double) x - radius));
        top = Math.max(0, mesh.lane((double) y - radius));
        right = Math.min(mesh.grid.width() - 1, mesh.lane((double) x + radius));
        bottom = Math.min(mesh.grid.height() - 1, mesh.lane((double) y + radius));
        this.randomBits = randomBits;
    }

    /** Guesses, and where few nodes qualify, counts them. Null if none does. */
    @Nullable
    Point draw() {
        for (int guess = 0; guess < GUESSES && left <= right && top <= bottom; guess++) {
            int column = left + below(right - left + 1);
            int row = top + below(bottom - top + 1);
            if (qualifies(column, row)) {
                return new Point(mesh.centre(column), mesh.centre(row));
            }
        }
        Regions.Extent within = mesh.extentFrom(start);
        Point chosen = null;
        int seen = 0;
        for (int row = Math.max(top, within.top); row <= Math.min(bottom, within.bottom); row++) {
            for (int column = Math.max(left, within.left); column <= Math.min(right, within.right); column++) {
                if (qualifies(column, row) && below(++seen) == 0) {
                    chosen = new Point(mesh.centre(column), mesh.centre(row));
                }
            }
        }
        return chosen;
    }

    private boolean qualifies(int column, int row) {
        return mesh.reaches(start, mesh.node(column, row))
                && Route.distance(x, y, mesh.centre(column), mesh.centre(row)) <= radius;
    }

    /** Mixed, so that any bits will do, even those of a counter. */
    private int below(int bound) {
        return (int) ((Mix.of(randomBits, draws++) >>> 1) % bound);
    }
}
