package dev.tickwork.bench;

import com.google.common.collect.ImmutableList;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The level and the rules of the whole game, which both sides read. It is made of square lots, each with a building,
 * an object and four agents, so every size is equally crowded.
 */
final class Town {
    static final int LOT = 10;
    static final int TICK_RATE = 30;
    static final int NEEDS = 3;
    static final float SPEED = 2;
    static final float RADIUS = 0.4f;
    static final float DECAY = 0.01f;
    static final float SEEK_BELOW = 0.5f;
    static final float GAIN = 0.5f;
    static final int USE_SECONDS = 3;
    static final int USERS = 4;
    static final int STROLL_RADIUS = 6;
    static final int PAUSE_SECONDS = 2;

    private static final int AGENTS_PER_LOT = 4;
    private static final int STREET = 3;

    /** An object, and the need that it meets. */
    record Stall(Point at, int need) {}

    /** An agent as it starts. */
    record Resident(Point at, ImmutableList<Float> levels) {}

    final int lotsAcross;
    final Grid grid;

    /** One for each lot, row by row. */
    final List<Stall> stalls = new ArrayList<>();

    final List<Resident> residents = new ArrayList<>();

    Town(int agents, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        lotsAcross = (int) Math.round(Math.sqrt((double) agents / AGENTS_PER_LOT));
        int side = lotsAcross * LOT;
        boolean[][] taken = new boolean[side][side];
        for (int top = 0; top < side; top += LOT) {
            for (int left = 0; left < side; left += LOT) {
                int width = random.nextInt(3, LOT - STREET + 1);
                int height = random.nextInt(3, LOT - STREET + 1);
                for (int y = top + STREET; y < top + STREET + height; y++) {
                    Arrays.fill(taken[y], left + STREET, left + STREET + width, true);
                }
            }
        }
        grid = new Grid(side, side, (x, y) -> !taken[y][x]);
        int lots = lotsAcross * lotsAcross;
        for (int lot = 0; lot < lots; lot++) {
            stalls.add(new Stall(takeCell(lot, taken, random), random.nextInt(NEEDS)));
        }
        for (int agent = 0; agent < agents; agent++) {
            // The range that needs move in later, so that errands do not all come at once.
            ImmutableList<Float> levels = Stream.generate(() -> random.nextFloat(0.45f, 0.95f))
                    .limit(NEEDS)
                    .collect(ImmutableList.toImmutableList());
            residents.add(new Resident(takeCell((int) ((long) agent * lots / agents), taken, random), levels));
        }
    }

    private Point takeCell(int lot, boolean[][] taken, SplittableRandom random) {
        while (true) {
            int x = lot % lotsAcross * LOT + random.nextInt(LOT);
            int y = lot / lotsAcross * LOT + random.nextInt(LOT);
            if (!taken[y][x]) {
                taken[y][x] = true;
                return new Point(x + 0.5f, y + 0.5f);
            }
        }
    }
}
