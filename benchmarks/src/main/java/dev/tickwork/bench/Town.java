package dev.tickwork.bench;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.nav.Pathfinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The level and the rules of the whole game, which both sides read. It is cut into square lots, and is as large as
 * gives every size the same open ground for each agent.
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
    static final int PAUSE_SECONDS = 2;

    private static final int AGENTS_PER_STALL = 4;
    private static final int OPEN_CELLS_PER_AGENT = 18;
    private static final int STREET = 3;

    /** An object, and the need that it meets. */
    record Stall(Point at, int need) {}

    /** An agent as it starts. */
    record Resident(Point at, ImmutableList<Float> levels) {}

    final int lotsAcross;

    /** All of its open cells are connected, since the peer would search the whole map for one that is not. */
    final Grid grid;

    /** In cells. */
    final int strollRadius;

    /** No two are in one lot. */
    final List<Stall> stalls = new ArrayList<>();

    final List<Resident> residents = new ArrayList<>();

    /** On a piece of a map, which is mirrored at its edges to make it large enough; or on a generated one, for null. */
    Town(@Nullable Grid map, int agents, int strollRadius, long seed) {
        this.strollRadius = strollRadius;
        SplittableRandom random = new SplittableRandom(seed);
        grid = map == null ? generate(agents, random) : cutFrom(map, agents, random);
        lotsAcross = grid.width() / LOT;
        List<Point> cells = openCells(grid);
        Collections.shuffle(cells, new Random(seed));
        int[] dealt = new int[lotsAcross * lotsAcross];
        ListMultimap<Integer, Point> rounds =
                MultimapBuilder.treeKeys().arrayListValues().build();
        cells.forEach(at -> rounds.put(dealt[lotOf(at)]++, at));
        // Each round deals one cell of every lot, so objects and agents are spread evenly.
        for (Map.Entry<Integer, Point> deal : rounds.entries()) {
            Point at = deal.getValue();
            if (deal.getKey() == 0 && stalls.size() < agents / AGENTS_PER_STALL) {
                stalls.add(new Stall(at, random.nextInt(NEEDS)));
            } else if (residents.size() < agents) {
                // The range that needs move in later, so that errands do not all come at once.
                residents.add(new Resident(
                        at,
                        Stream.generate(() -> random.nextFloat(0.45f, 0.95f))
                                .limit(NEEDS)
                                .collect(ImmutableList.toImmutableList())));
            }
        }
        // As a level's file would list them.
        stalls.sort(Comparator.comparingInt(stall -> lotOf(stall.at())));
        residents.sort(Comparator.comparingInt(resident -> lotOf(resident.at())));
    }

    int lotOf(Point at) {
        return (int) at.y() / LOT * lotsAcross + (int) at.x() / LOT;
    }

    /** Each lot has a building, with streets along two sides. */
    private static Grid generate(int agents, SplittableRandom random) {
        int across = (int) Math.round(Math.sqrt((double) agents / AGENTS_PER_STALL));
        int[] ends = random.ints(2L * across * across, STREET + 3, LOT + 1).toArray();
        return new Grid(across * LOT, across * LOT, (x, y) -> {
            int lot = y / LOT * across + x / LOT;
            return x % LOT < STREET || y % LOT < STREET || x % LOT >= ends[2 * lot] || y % LOT >= ends[2 * lot + 1];
        });
    }

    private static Grid cutFrom(Grid map, int agents, SplittableRandom random) {
        int left = random.nextInt(map.width());
        int top = random.nextInt(map.height());
        int needed = OPEN_CELLS_PER_AGENT * agents;
        for (int side = (int) Math.ceil(Math.sqrt(needed) / LOT) * LOT;
                side <= Grid.MAX_SIDE;
                side += LOT * (1 + side / 200)) {
            Pathfinder piece = new Pathfinder(new Grid(
                    side, side, (x, y) -> map.isOpen(mirror(left + x, map.width()), mirror(top + y, map.height()))));
            int largest = piece.largestRegion();
            Grid connected = new Grid(side, side, (x, y) -> largest > 0 && piece.region(x, y) == largest);
            if (openCells(connected).size() >= needed) {
                return connected;
            }
        }
        throw new IllegalArgumentException("the map has too little connected ground for " + agents + " agents");
    }

    /** Whether the largest open area of a map joins that of its mirror image on every side. */
    static boolean canRepeat(Grid map) {
        Pathfinder paths = new Pathfinder(map);
        int largest = paths.largestRegion();
        return largest > 0
                && IntStream.of(0, map.height() - 1)
                        .allMatch(y -> IntStream.range(0, map.width()).anyMatch(x -> paths.region(x, y) == largest))
                && IntStream.of(0, map.width() - 1)
                        .allMatch(x -> IntStream.range(0, map.height()).anyMatch(y -> paths.region(x, y) == largest));
    }

    private static int mirror(int coordinate, int size) {
        int within = coordinate % (2 * size);
        return within < size ? within : 2 * size - 1 - within;
    }

    private static List<Point> openCells(Grid grid) {
        List<Point> cells = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.isOpen(x, y)) {
                    cells.add(new Point(x + 0.5f, y + 0.5f));
                }
            }
        }
        return cells;
    }
}
