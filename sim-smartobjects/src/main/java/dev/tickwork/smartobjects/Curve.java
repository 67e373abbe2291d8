package dev.tickwork.smartobjects;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Point;
import dev.tickwork.world.Stat;
import java.util.stream.IntStream;

/** How uncomfortable a need is at each level. */
@FunctionalInterface
interface Curve {
    float discomfort(float level);

    /** The named curves. */
    enum Shape {
        QUADRATIC,
        LINEAR,
        CUBIC
    }

    static Curve read(Node node, Stat stat) {
        if (node.isList()) {
            return through(node);
        }
        Shape shape = node.or("quadratic").oneOf(Shape.values());
        float span = stat.max() - stat.min();
        return level -> {
            float lack = (stat.max() - level) / span;
            return shape == Shape.QUADRATIC ? lack * lack : shape == Shape.LINEAR ? lack : lack * lack * lack;
        };
    }

    private static Curve through(Node node) {
        Point[] points = node.items().stream().map(Point::read).toArray(Point[]::new);
        if (points.length < 2 || IntStream.range(1, points.length).anyMatch(i -> points[i].x() <= points[i - 1].x())) {
            node.fault("a curve is two or more points [level, discomfort], with the levels rising");
            return level -> 0;
        }
        return level -> {
            int end = 1;
            while (end < points.length - 1 && points[end].x() < level) {
                end++;
            }
            Point from = points[end - 1];
            float part = Math.max(0, Math.min(1, (level - from.x()) / (points[end].x() - from.x())));
            return from.y() + (points[end].y() - from.y()) * part;
        };
    }
}
