package dev.tickwork.nav;

import com.google.common.primitives.Floats;
import java.util.Arrays;

/** A route in the making. */
final class Trail {
    private float[] coordinates = new float[32];
    private float[] tolls = new float[16];
    private int size;
    private boolean hasLinks;

    void clear() {
        size = 0;
        hasLinks = false;
    }

    int size() {
        return size;
    }

    float x(int point) {
        return coordinates[2 * point];
    }

    float y(int point) {
        return coordinates[2 * point + 1];
    }

    float toll(int point) {
        return tolls[point];
    }

    /** Adds a leg as it is: a link, unless its toll is {@link Route#WALKED}. */
    void add(float x, float y, float toll) {
        if (size == tolls.length) {
            coordinates = Arrays.copyOf(coordinates, 4 * size);
            tolls = Arrays.copyOf(tolls, 2 * size);
        }
        coordinates[2 * size] = x;
        coordinates[2 * size + 1] = y;
        tolls[size++] = toll;
        hasLinks |= toll != Route.WALKED;
    }

    /** Adds all the legs of another trail. */
    void add(Trail other) {
        for (int point = 0; point < other.size; point++) {
            if (other.toll(point) != Route.WALKED) {
                add(other.x(point), other.y(point), other.toll(point));
            } else {
                walkTo(other.x(point), other.y(point));
            }
        }
    }

    /** Adds a walked leg, unless it has no length. One in line with the last leg moves the end of that. */
    void walkTo(float x, float y) {
        if (size >= 2 && tolls[size - 1] == Route.WALKED && isInLine(x, y)) {
            size--;
        }
        if (size == 0 || x != x(size - 1) || y != y(size - 1)) {
            add(x, y, Route.WALKED);
        }
    }

    private boolean isInLine(double x, double y) {
        double lastX = x(size - 1);
        double lastY = y(size - 1);
        return (x - lastX) * (lastY - y(size - 2)) == (y - lastY) * (lastX - x(size - 2));
    }

    /** Turns the trail end for end, each link included. */
    void reverse() {
        for (int low = 0, high = 2 * size - 2; low < high; low += 2, high -= 2) {
            float x = coordinates[low];
            float y = coordinates[low + 1];
            coordinates[low] = coordinates[high];
            coordinates[low + 1] = coordinates[high + 1];
            coordinates[high] = x;
            coordinates[high + 1] = y;
        }
        if (hasLinks) {
            Floats.reverse(tolls, 1, size);
        }
    }

    double cost(Mesh mesh) {
        double cost = 0;
        for (int point = 1; point < size; point++) {
            cost += legCost(mesh, point);
        }
        return cost;
    }

    /** The cost of the leg into a point. */
    double legCost(Mesh mesh, int point) {
        return tolls[point] != Route.WALKED
                ? tolls[point]
                : LineCosts.cost(mesh, x(point - 1), y(point - 1), x(point), y(point));
    }

    Route toRoute(double cost) {
        return new Route(
                Arrays.copyOf(coordinates, 2 * size), hasLinks ? Arrays.copyOf(tolls, size) : Route.NO_TOLLS, cost);
    }
}
