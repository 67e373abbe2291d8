package dev.tickwork.nav;

import com.google.common.primitives.Floats;
import dev.tickwork.content.Decimals;
import dev.tickwork.state.Codec;
import java.io.DataInput;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A way across the map, as straight legs between points: the start, each turn, and the goal. Points are in cells, so
 * the centre of cell (3, 4) is (3.5, 4.5). A route that starts at its goal has one point. Immutable.
 */
public final class Route {
    static final Codec<Route> CODEC = Codec.<Float>of((value, out) -> out.writeFloat(value), DataInput::readFloat)
            .list()
            .as(values -> new Route(Floats.toArray(values)), route -> Floats.asList(route.coordinates));

    private final float[] coordinates;

    /** Keeps the array, which holds x and y of each point in turn. */
    Route(float[] coordinates) {
        this.coordinates = coordinates;
    }

    /** The array itself, which must not be changed. */
    float[] coordinates() {
        return coordinates;
    }

    /** This route with its ends moved to other points of the same cells, which keeps each leg within its cells. */
    Route between(float fromX, float fromY, float toX, float toY) {
        float[] moved = Arrays.copyOf(coordinates, Math.max(4, coordinates.length));
        moved[0] = fromX;
        moved[1] = fromY;
        moved[moved.length - 2] = toX;
        moved[moved.length - 1] = toY;
        return new Route(moved);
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
