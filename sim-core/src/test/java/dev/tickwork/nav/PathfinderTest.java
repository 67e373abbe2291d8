package dev.tickwork.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.TextMaps;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PathfinderTest {
    private final Pathfinder rooms = new Pathfinder(TextMaps.parse("""
            .#....
            #..#..
            ##.#..
            ..####"""));

    @Test
    void listsTheCentresOfTheStartEachTurnAndTheGoal() {
        Route route = rooms.find(2, 2, 5, 1);

        assertThat(route).hasToString("(2.5, 2.5) -> (2.5, 0.5) -> (4.5, 0.5) -> (5.5, 1.5)");
        assertThat(route.length()).isEqualTo(4 + Math.sqrt(2));
        assertThat(route).isEqualTo(rooms.find(2, 2, 5, 1)).hasSameHashCodeAs(rooms.find(2, 2, 5, 1));
        assertThat(route).isNotEqualTo(rooms.find(2, 2, 5, 2));
    }

    @Test
    void aRouteThatStartsAtItsGoalHasOnePoint() {
        assertThat(rooms.find(0, 0, 0, 0)).hasToString("(0.5, 0.5)");
    }

    @Test
    void findsNoWayBetweenCornersIntoAWallOrOffTheMap() {
        assertThat(rooms.find(0, 0, 1, 1)).isNull();
        assertThat(rooms.find(1, 0, 1, 0)).isNull();
        assertThat(rooms.find(2, 2, 6, 0)).isNull();
        assertThat(rooms.find(Integer.MIN_VALUE, -1, 2, 2)).isNull();
    }

    @Test
    void numbersRegionsInReadingOrder() {
        assertThat(List.of(rooms.region(0, 0), rooms.region(1, 1), rooms.region(0, 3), rooms.region(1, 0)))
                .containsExactly(1, 2, 3, 0);
        assertThat(rooms.largestRegion()).isEqualTo(2);
        assertThat(new Pathfinder(TextMaps.parse("##")).largestRegion()).isZero();
    }

    @Test
    void windsThroughHalfTheCellsOfTheLargestGrid() {
        int side = Grid.MAX_SIDE;
        Grid snake = new Grid(side, side, (x, y) -> y % 2 == 0 || x == (y % 4 == 1 ? side - 1 : 0));

        Route route = new Pathfinder(snake).find(0, 0, 0, side - 1);

        assertThat(route.length()).isEqualTo(side / 2.0 * (side - 1.0) + side - 1);
    }

    @Test
    void routesDependNeitherOnEarlierQueriesNorOnOtherThreads() {
        Grid grid = scattered(60, 60, 20, 1, new Random(1));
        Pathfinder shared = new Pathfinder(grid);
        IntFunction<Route> cold = i -> new Pathfinder(grid).find(i % 60, i / 60f, i * 7 % 60, i * 13 % 59);
        IntFunction<Route> warm = i -> shared.find(i % 60, i / 60f, i * 7 % 60, i * 13 % 59);

        assertThat(IntStream.range(0, 1200).parallel().mapToObj(warm).toList())
                .isEqualTo(IntStream.range(0, 1200).mapToObj(cold).toList());
    }

    @Property(seed = "1", tries = 500)
    void routesAreLegalAndAsShortAsDijkstras(
            @ForAll("sides") int width,
            @ForAll("sides") int height,
            @ForAll @IntRange(max = 45) int wallPercent,
            @ForAll @IntRange(min = 1, max = 5) int wallSize,
            @ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = scattered(width, height, wallPercent, wallSize, random);
        Pathfinder pathfinder = new Pathfinder(grid);
        int fromX = random.nextInt(width);
        int fromY = random.nextInt(height);
        double[] distances = dijkstra(grid, fromX, fromY);

        for (int query = 0; query < 60; query++) {
            int toX = random.nextInt(width);
            int toY = random.nextInt(height);
            double shortest = distances[toY * width + toX];
            Route route = pathfinder.find(fromX, fromY, toX, toY);

            assertThat(pathfinder.isReachable(fromX, fromY, toX, toY))
                    .isEqualTo(route != null)
                    .isEqualTo(Double.isFinite(shortest));
            if (route != null) {
                assertThat(route.length()).isCloseTo(shortest, within(1e-9));
                int last = route.size() - 1;
                assertThat(new float[] {route.x(0), route.y(0), route.x(last), route.y(last)})
                        .containsExactly(fromX + 0.5f, fromY + 0.5f, toX + 0.5f, toY + 0.5f);
                assertLegal(grid, route);
            }
        }
    }

    /** Lanes have a border cell at each end, so they fill their words at 62 and 126 cells. */
    @Provide
    Arbitrary<Integer> sides() {
        return Arbitraries.oneOf(
                Arbitraries.integers().between(1, 40), Arbitraries.of(61, 62, 63, 64, 65, 126, 127, 128, 129));
    }

    private static Grid scattered(int width, int height, int wallPercent, int wallSize, Random random) {
        int[] rolls = random.ints((long) width * height, 0, 100).toArray();
        return new Grid(width, height, (x, y) -> rolls[y / wallSize * width + x / wallSize] >= wallPercent);
    }

    private static void assertLegal(Grid grid, Route route) {
        int lastHeading = 0;
        for (int point = 1; point < route.size(); point++) {
            int x = (int) route.x(point - 1);
            int y = (int) route.y(point - 1);
            int dx = Integer.signum((int) route.x(point) - x);
            int dy = Integer.signum((int) route.y(point) - y);
            assertThat(3 * dy + dx).as("each point is a turn").isNotIn(0, lastHeading);
            lastHeading = 3 * dy + dx;
            for (; x + 0.5f != route.x(point) || y + 0.5f != route.y(point); x += dx, y += dy) {
                assertThat(canStep(grid, x, y, dx, dy))
                        .as("a step of %s", route)
                        .isTrue();
            }
        }
    }

    private static boolean canStep(Grid grid, int x, int y, int dx, int dy) {
        return grid.isOpen(x + dx, y + dy) && grid.isOpen(x + dx, y) && grid.isOpen(x, y + dy);
    }

    private static double[] dijkstra(Grid grid, int fromX, int fromY) {
        record Visit(int x, int y, double distance) {}
        double[] distances = new double[grid.width() * grid.height()];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::distance));
        if (grid.isOpen(fromX, fromY)) {
            queue.add(new Visit(fromX, fromY, 0));
        }
        while (!queue.isEmpty()) {
            Visit at = queue.remove();
            if (Double.isFinite(distances[at.y * grid.width() + at.x])) {
                continue;
            }
            distances[at.y * grid.width() + at.x] = at.distance;
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if (canStep(grid, at.x, at.y, dx, dy)
                            && Double.isInfinite(distances[(at.y + dy) * grid.width() + at.x + dx])) {
                        queue.add(new Visit(at.x + dx, at.y + dy, at.distance + Math.sqrt(dx * dx + dy * dy)));
                    }
                }
            }
        }
        return distances;
    }
}
