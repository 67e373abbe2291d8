package dev.tickwork.motion;

import com.google.common.collect.ImmutableList;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import java.util.stream.IntStream;

/** Turns a wanted velocity aside from the walls ahead. */
final class WallAvoidance {
    private static final int DIRECTIONS = 16;

    /** Fixed directions, so that one of them runs straight down any corridor. */
    private static final ImmutableList<Point> COMPASS = IntStream.range(0, DIRECTIONS)
            .mapToObj(i -> new Point((float) StrictMath.cos(2 * Math.PI * i / DIRECTIONS), (float)
                    StrictMath.sin(2 * Math.PI * i / DIRECTIONS)))
            .collect(ImmutableList.toImmutableList());

    /** The cosine of the widest turn for an agent with somewhere to go. Any wider, and it would dither in a corner. */
    private static final float WIDEST_TURN = 0.3f;

    /** How much the present heading counts beside the wanted one, so that an agent keeps to the side it chose. */
    private static final float STUBBORNNESS = 0.5f;

    private WallAvoidance() {}

    /** An agent that only roams may turn right round; any other keeps its way if no gentle turn is clear. */
    static void turn(int slot, float distance, boolean roams, Space space, Movers movers, Walls walls) {
        float pace = Space.length(movers.wantedX[slot], movers.wantedY[slot]);
        float x = movers.wantedX[slot] / pace;
        float y = movers.wantedY[slot] / pace;
        if (pace == 0 || walls.isClear(slot, x * distance, y * distance)) {
            return;
        }
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            Point way = COMPASS.get(i);
            float wanted = way.x() * x + way.y() * y;
            float onward = way.x() * space.headingX(slot) + way.y() * space.headingY(slot);
            float score = wanted + STUBBORNNESS * onward;
            if (score > best
                    && (roams || (wanted > WIDEST_TURN && onward > 0))
                    && walls.isClear(slot, way.x() * distance, way.y() * distance)) {
                best = score;
                movers.wantedX[slot] = way.x() * pace;
                movers.wantedY[slot] = way.y() * pace;
            }
        }
    }
}
