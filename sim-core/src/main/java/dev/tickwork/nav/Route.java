package dev.tickwork.nav;

import com.google.common.primitives.Floats;
import dev.tickwork.grid.Point;
import dev.tickwork.state.Codec;
import java.io.DataInput;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A way across the map, as straight legs between points: the start, each turn, and the goal. Points are in cells, so
 * the centre of cell (3, 4) is (3.5, 4.5). A leg is either walked or a jump along a link. Immutable.
 */
public final class Route {
    /** The toll of a leg that is no link. */
    static final float WALKED = -1;

    /** The tolls of a route with no links. */
    static final float[] NO_TOLLS = {};

    private static final Codec<float[]> FLOATS = Codec.<Float>of(
                    (value, out) -> out.writeFloat(value), DataInput::readFloat)
            .list()
            .as(Floats::toArray, Floats::asList);

    static final Codec<Route> CODEC = Codec.of(
            (route, out) -> {
                FLOATS.write(route.coordinates, out);
                FLOATS.write(route.tolls, out);
                out.writeDouble(route.cost);
            },
            in -> new Route(FLOATS.read(in), FLOATS.read(in), in.readDouble()));

    private final float[] coordinates;
    private final float[] tolls;
    private final double cost;

    /** A route over open ground. Keeps the array, which holds x and y of each point in turn. */
    Route(float[] coordinates) {
        this.coordinates = coordinates;
        this.tolls = NO_TOLLS;
        this.cost = length();
    }

    /** Keeps the arrays. A point's toll is the cost of the link that leads to it. */
    Route(float[] coordinates, float[] tolls, double cost) {
        this.coordinates = coordinates;
        this.tolls = tolls;
        this.cost = cost;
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

    /** Whether the leg into this point is a jump along a link. */
    public boolean isLink(int point) {
        return toll(point) != WALKED;
    }

    float toll(int point) {
        return tolls.length == 0 ? WALKED : tolls[point];
    }

    /** Of its terrain and links, in cells of open ground, on the map as it was when the route was made. */
    public double cost() {
        return cost;
    }

    /** The distance walked, in cells; links add nothing. Computed on each call. */
    public double length() {
        double length = 0;
        for (int point = 1; point < size(); point++) {
            length += isLink(point) ? 0 : distance(x(point - 1), y(point - 1), x(point), y(point));
        }
        return length;
    }

    static double distance(double fromX, double fromY, double toX, double toY) {
        return Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Route route
                && Arrays.equals(coordinates, route.coordinates)
                && Arrays.equals(tolls, route.tolls)
                && Double.compare(cost, route.cost) == 0;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(coordinates);
    }

    /** The points, with {@code ->} for a leg that is walked and {@code =>} for a link. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int point = 0; point < size(); point++) {
            text.append(point == 0 ? "" : isLink(point) ? " => " : " -> ").append(new Point(x(point), y(point)));
        }
        return text.toString();
    }
}
