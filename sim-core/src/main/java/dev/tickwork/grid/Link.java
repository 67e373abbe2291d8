package dev.tickwork.grid;

import dev.tickwork.state.Codec;
import java.util.Comparator;

/**
 * A way from one cell to a distant one, such as stairs or a teleport. It leads one way; add its {@link #reversed} too
 * for both.
 *
 * @param cost of taking it, in cells of open ground: 0 to 10,000, rounded to hundredths
 */
public record Link(int fromX, int fromY, int toX, int toY, float cost) {
    public static final float MAX_COST = 10_000;

    static final Comparator<Link> ORDER = Comparator.comparingInt(Link::fromY)
            .thenComparingInt(Link::fromX)
            .thenComparingInt(Link::toY)
            .thenComparingInt(Link::toX);

    static final Codec<Link> CODEC = Codec.of(
            (link, out) -> {
                out.writeInt(link.fromX);
                out.writeInt(link.fromY);
                out.writeInt(link.toX);
                out.writeInt(link.toY);
                out.writeFloat(link.cost);
            },
            in -> new Link(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readFloat()));

    public Link {
        if (!(cost >= 0 && cost <= MAX_COST)) {
            throw new IllegalArgumentException("cost must be from 0 to 10000, got " + cost);
        }
        cost = Math.round(cost * 100) / 100f;
    }

    public Link reversed() {
        return new Link(toX, toY, fromX, fromY, cost);
    }
}
