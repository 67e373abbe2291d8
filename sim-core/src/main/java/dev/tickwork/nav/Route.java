package dev.tickwork.nav;

import dev.tickwork.content.Decimals;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A way across the map, as straight legs between points: the start, each turn, and the goal. Points are in cells, so
 * the centre of cell (3, 4) is (3.5, 4.5). A route that starts at its goal has one point. Immutable.
 */
public final class Route {
    private final float[] coordinates;

    /** Keeps the array, which holds x and y of each point in turn. */
    Route(float[] coordinates) {
        this.coordinates = coordinates;
    }

    /** The array itself, which must not be changed. */
    float[] coordinates() {
        return coordinates;
    }

    /** The number of points; at least 1. */
    public int size() {
        return coordinates.length / 2;
    }

    public float x(int point) {
        return coordinates[2 * point];
    }

    public float y(int point) {
        return coordinates[2 * point + 1];
    }

    /** The sum of the legs, in cells. Computed on each call. */
    public double length() {
        double length = 0;
        for (int point = 1; point < size(); point++) {
            double dx = x(point) - x(point - 1);
            double dy = y(point) - y(point - 1);
            length += Math.sqrt(dx * dx + dy * dy);
        }
        return length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Route route && Arrays.equals(coordinates, route.coordinates);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(coordinates);
    }

    @Override
    public String toString() {
        StringJoiner points = new StringJoiner(" -> ");
        for (int point = 0; point < size(); point++) {
            points.add("(" + Decimals.format(x(point)) + ", " + Decimals.format(y(point)) + ")");
        }
        return points.toString();
    }
}
