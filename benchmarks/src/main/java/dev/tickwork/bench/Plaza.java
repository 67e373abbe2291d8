package dev.tickwork.bench;

import com.google.common.primitives.ImmutableIntArray;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A walled square with nine pillars, and agents who cross it in all directions. No two share a start or a goal.
 *
 * @param starts by agent
 * @param goals by agent
 */
record Plaza(List<Point> starts, List<Point> goals) {
    static final int AGENTS = 1000;
    static final float RADIUS = 0.4f;
    static final float SPEED = 2;
    static final int TICK_RATE = 30;
    static final int SIDE = 72;

    /** Along either axis, the lines that cut the square into bands. A pillar stands wherever two odd bands cross. */
    static final ImmutableIntArray CUTS = ImmutableIntArray.of(0, 16, 20, 34, 38, 52, 56, SIDE);

    /** In cells, as the crow flies. */
    private static final int SHORTEST_TRIP = 20;

    private static final int LONGEST_TRIP = 30;

    static Plaza withAgents(int count) {
        List<Point> cells = new ArrayList<>();
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (isOpen(x, y)) {
                    cells.add(new Point(x + 0.5f, y + 0.5f));
                }
            }
        }
        Random random = new Random(1);
        Collections.shuffle(cells, random);
        List<Point> starts = List.copyOf(cells.subList(0, count));
        List<Point> goals = new ArrayList<>();
        while (goals.size() < count) {
            Point start = starts.get(goals.size());
            int pick = random.nextInt(cells.size());
            float trip = Space.length(
                    cells.get(pick).x() - start.x(), cells.get(pick).y() - start.y());
            if (trip >= SHORTEST_TRIP && trip <= LONGEST_TRIP) {
                goals.add(cells.remove(pick));
            }
        }
        return new Plaza(starts, goals);
    }

    static boolean isOpen(int x, int y) {
        return band(x) % 2 == 0 || band(y) % 2 == 0;
    }

    private static long band(int cell) {
        return CUTS.stream().filter(cut -> cut <= cell).count() - 1;
    }
}
