package dev.tickwork.grid;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Node;
import java.util.List;

/** A position, in cells. The middle of cell (3, 4) is (3.5, 4.5). */
public record Point(float x, float y) {
    /** Reads {@code [x, y]}. */
    public static Point read(Node node) {
        List<Node> parts = node.items();
        if (parts.size() != 2) {
            node.fault("\"" + node.key() + "\" must be a point such as [3.5, 4.5]");
            return new Point(0, 0);
        }
        return new Point(parts.get(0).number(), parts.get(1).number());
    }

    @Override
    public String toString() {
        return "(" + Decimals.format(x) + ", " + Decimals.format(y) + ")";
    }
}
