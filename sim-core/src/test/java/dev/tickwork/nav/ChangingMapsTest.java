package dev.tickwork.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Properties of all queries, on random maps that are edited between them. */
class ChangingMapsTest {
    private static final double OVERLAP = -1.01 * Discs.TOLERANCE;

    /** A map, a walker on it, and the pathfinder that has seen every edit. */
    private static final class Scene {
        private static final float[] RADII = {0, 0.3f, 0.4f, 0.5f, 0.6f, 0.75f, 1, 1.3f, 1.5f, 2};
        private static final float[][] COSTS = {{1}, {1}, {2.5f}, {1, 3}, {0.5f, 1, 1.01f, 7}, {0.01f, 1, 100}};

        final Random random;
        final Grid grid;
        final Pathfinder paths;
        final PlainModel model;
        private final float[] costs;
        private final int wallPercent;
        private final boolean hasLinks;

        Scene(int seed) {
            random = new Random(seed * 0x9E3779B97F4A7C15L);
            Walker walker = new Walker(
                    RADII[random.nextInt(RADII.length)],
                    random.nextInt(4) > 0,
                    random.nextBoolean() ? Set.of("red", "late") : Set.of());
            costs = COSTS[random.nextInt(COSTS.length)];
            wallPercent = random.nextInt(walker.radius() > 1 ? 6 : walker.radius() > 0.5 ? 16 : 45);
            hasLinks = random.nextBoolean();
            boolean isLong = random.nextInt(6) == 0;
            grid = Grid.of(
                    isLong ? random.nextInt(60, 70) : random.nextInt(1, 24),
                    random.nextInt(1, 18),
                    (x, y) -> cell("red"));
            paths = new Pathfinder(grid).forWalker(walker);
            model = new PlainModel(grid, walker);
        }

        /** Runs a check before any edit, and after each of several bursts. */
        void check(Runnable property) {
            for (int round = 0; round < 6; round++) {
                property.run();
                for (int edits = random.nextInt(8) == 0 ? 300 : random.nextInt(1, 8); edits > 0; edits--) {
                    edit();
                }
            }
        }

        void checkAmongOpenSquares(Consumer<List<Point>> property) {
            check(() -> Optional.of(model.openSquares())
                    .filter(open -> !open.isEmpty())
                    .ifPresent(property));
        }

        private void edit() {
            int kind = random.nextInt(12);
            if (kind < 3 && hasLinks && grid.links().size() < 8) {
                grid.link(new Link(x(), y(), x(), y(), new float[] {0, 1.5f, 20, 10_000}[random.nextInt(4)]));
            } else if (kind == 3 && !grid.links().isEmpty()) {
                grid.unlink(grid.links().get(0));
            } else if (kind == 4) {
                // Comes and goes, and must leave no trace.
                int x = x();
                int y = y();
                Cell before = grid.get(x, y);
                grid.set(x, y, random.nextBoolean() ? Cell.costing(0.2f) : Cell.WALL);
                grid.set(x, y, before);
            } else {
                grid.set(x(), y(), cell(random.nextBoolean() ? "late" : "blue"));
            }
        }

        private Cell cell(String key) {
            boolean blocks = random.nextInt(100) < wallPercent;
            boolean isDoor = blocks && random.nextInt(4) == 0;
            return new Cell(blocks && !isDoor, blocks, costs[random.nextInt(costs.length)], isDoor ? key : null);
        }

        private int x() {
            return random.nextInt(grid.width());
        }

        private int y() {
            return random.nextInt(grid.height());
        }

        /** Anywhere on the map or just off it, and often on the edge or in the middle of a cell. */
        Point point() {
            float x = random.nextFloat(-0.5f, grid.width() + 0.5f);
            float y = random.nextFloat(-0.5f, grid.height() + 0.5f);
            return random.nextInt(3) > 0 ? new Point(x, y) : new Point(Math.round(2 * x) / 2f, Math.round(2 * y) / 2f);
        }

        Point among(List<Point> points) {
            return points.get(random.nextInt(points.size()));
        }

        boolean clearlyFits(Point point) {
            return model.spareRoom(point, point) >= (paths.walker().radius() == 0 ? 0.01 : 0);
        }
    }

    @Property(seed = "1", tries = 400)
    void pathsFlowsAndTheNearestOfManyCostWhatDijkstrasDo(@ForAll @IntRange(max = 1 << 30) int seed) {
        Scene scene = new Scene(seed);
        scene.checkAmongOpenSquares(open -> {
            Point from = scene.among(open);
            Map<Point, Double> costs = scene.model.costsFrom(from);
            List<Point> goals = new ArrayList<>();
            for (int query = 0; query < 8; query++) {
                Point to = scene.among(open);
                Route route = scene.paths.find(from.x(), from.y(), to.x(), to.y());
                if (route == null || !last(route).equals(to)) {
                    // A wide disc can slide a little way through a gap that its square cannot pass.
                    assertThat(route == null || scene.paths.walker().radius() > 0.5f)
                            .isTrue();
                    assertThat(costs).doesNotContainKey(to);
                    continue;
                }
                goals.add(to);
                assertCost(route.cost(), costs.get(to));
                assertCost(scene.paths.flowTo(to.x(), to.y()).cost(from.x(), from.y()), costs.get(to));
                assertThat(scene.paths.smooth(route).cost()).isLessThanOrEqualTo(route.cost());
            }
            Route nearest = scene.paths.walkToNearest(from.x(), from.y(), goals);
            assertThat(nearest == null).isEqualTo(goals.isEmpty());
            if (nearest != null) {
                assertCost(
                        costs.get(last(nearest)),
                        goals.stream().mapToDouble(costs::get).min().orElseThrow());
            }
        });
    }

    @Property(seed = "1", tries = 400)
    void everyAnswerEqualsThatOfAFreshPathfinder(@ForAll @IntRange(max = 1 << 30) int seed) {
        Scene scene = new Scene(seed);
        Point kept = scene.point();
        FlowField field = scene.paths.flowTo(kept.x(), kept.y());
        scene.check(() -> {
            Pathfinder fresh = new Pathfinder(scene.grid.copy()).forWalker(scene.paths.walker());
            for (int query = 0; query < 5; query++) {
                Point from = scene.point();
                Point to = scene.point();
                assertThat(answers(scene.paths, from, to)).isEqualTo(answers(fresh, from, to));
                assertThat(field.walk(from.x(), from.y()))
                        .isEqualTo(fresh.flowTo(kept.x(), kept.y()).walk(from.x(), from.y()));
            }
        });
    }

    @Property(seed = "1", tries = 20)
    void threadsThatShareAColdPathfinderGetTheAnswersOfOne(@ForAll @IntRange(max = 1 << 30) int seed) {
        Scene scene = new Scene(seed);
        scene.check(() -> {});
        List<Point> points = Stream.generate(scene::point).limit(101).toList();
        Function<Pathfinder, IntFunction<List<Object>>> asker = paths -> i ->
                answers(paths.forWalker(Walker.DEFAULT.withRadius(i % 5 * 0.3f)), points.get(i), points.get(i + 1));
        Grid frozen = scene.grid.copy().freeze();

        assertThat(IntStream.range(0, 100)
                        .parallel()
                        .mapToObj(asker.apply(new Pathfinder(frozen)))
                        .toList())
                .isEqualTo(IntStream.range(0, 100)
                        .mapToObj(asker.apply(new Pathfinder(frozen)))
                        .toList());
    }

    @Property(seed = "1", tries = 400)
    void walksJoinTheirExactEndsAndNeverTouchAWall(@ForAll @IntRange(max = 1 << 30) int seed) {
        Scene scene = new Scene(seed);
        scene.check(() -> {
            for (int query = 0; query < 4; query++) {
                Point from = scene.point();
                Point to = scene.point();
                boolean isReachable = scene.paths.isReachable(from.x(), from.y(), to.x(), to.y());
                for (Route route : Arrays.asList(
                        scene.paths.walk(from.x(), from.y(), to.x(), to.y()),
                        scene.paths.flowTo(to.x(), to.y()).walk(from.x(), from.y()))) {
                    assertThat(route != null).isEqualTo(isReachable);
                    if (route != null) {
                        assertWalkable(scene, route, from, to);
                    }
                }
            }
        });
    }

    @Property(seed = "1", tries = 300)
    void anAgentCanPlanAgainFromAnyPointOfItsWalk(@ForAll @IntRange(max = 1 << 30) int seed) {
        Scene scene = new Scene(seed);
        scene.checkAmongOpenSquares(open -> {
            Point from = scene.among(open);
            Point to = scene.among(open);
            Route route = scene.paths.walk(from.x(), from.y(), to.x(), to.y());
            for (int point = 1; route != null && point < route.size(); point++) {
                float part = route.isLink(point) ? 1 : scene.random.nextFloat();
                float x = route.x(point - 1) + part * (route.x(point) - route.x(point - 1));
                float y = route.y(point - 1) + part * (route.y(point) - route.y(point - 1));
                assertThat(scene.paths.isReachable(x, y, to.x(), to.y()))
                        .as("%s at %s, %s", route, x, y)
                        .isTrue();
            }
        });
    }

    @Property(seed = "1", tries = 200)
    void nearestAndRandomPointsCanBeStoodOnAndNoSquareIsNearer(@ForAll @IntRange(max = 1 << 30) int seed) {
        Scene scene = new Scene(seed);
        scene.checkAmongOpenSquares(open -> {
            Point from = scene.among(open);
            Point to = scene.point();
            Set<Point> reachable = scene.model.costsFrom(from).keySet();

            Point nearest = scene.paths.nearestReachable(from.x(), from.y(), to.x(), to.y());
            Route partial = scene.paths.walkToward(from.x(), from.y(), to.x(), to.y());
            assertWalkable(scene, partial, from, nearest);
            assertThat(last(partial)).isEqualTo(nearest);
            if (!scene.paths.isReachable(from.x(), from.y(), to.x(), to.y())) {
                assertNoneNearer(reachable, to, nearest);
            }

            Point fit = scene.paths.nearestFit(to.x(), to.y());
            assertThat(scene.model.spareRoom(fit, fit)).isGreaterThan(OVERLAP);
            assertNoneNearer(open, to, fit);

            Point drawn = scene.paths.randomReachable(from.x(), from.y(), 5, seed);
            assertThat(reachable).contains(drawn);
            assertThat(PlainModel.distance(from, drawn)).isLessThanOrEqualTo(5);
        });
    }

    @Property(seed = "1", tries = 200)
    void aSmoothedRouteCostsWhatSamplingTheGroundAlongItGives(@ForAll @IntRange(max = 1 << 30) int seed) {
        Random random = new Random(seed);
        int[] patches = random.ints(36, 1, 5).toArray();
        Grid grid = Grid.of(24, 24, (x, y) -> Cell.costing(patches[y / 4 * 6 + x / 4]));

        Route route = new Pathfinder(grid).walk(random.nextFloat(1, 23), 0.7f, random.nextFloat(1, 23), 23.2f);

        double sampled = 0;
        int samples = 4000;
        for (int point = 1; point < route.size(); point++) {
            double dx = route.x(point) - route.x(point - 1);
            double dy = route.y(point) - route.y(point - 1);
            for (int i = 0; i < samples; i++) {
                double part = (i + 0.5) / samples;
                Cell cell = grid.get((int) (route.x(point - 1) + part * dx), (int) (route.y(point - 1) + part * dy));
                sampled += cell.cost() * Math.hypot(dx, dy) / samples;
            }
        }
        assertThat(route.cost()).isCloseTo(sampled, within(0.05));
    }

    @Property(seed = "1", tries = 30)
    void regionsKeepUpWithManySingleEditsOfAMapThatIsBarelyJoined(@ForAll @IntRange(max = 1 << 30) int seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(130, 70, (x, y) -> random.nextInt(100) < 62);
        Pathfinder edited = new Pathfinder(grid);
        for (int edit = 0; edit < 1500; edit++) {
            edited.isReachable(0, 0, 0, 0);
            edited.randomReachable(random.nextInt(130), random.nextInt(70), 0, 0);
            grid.set(random.nextInt(130), random.nextInt(70), random.nextInt(100) < 62 ? Cell.OPEN : Cell.WALL);
        }

        Pathfinder fresh = new Pathfinder(grid.copy());
        for (int query = 0; query < 2000; query++) {
            int x = random.nextInt(130);
            int y = random.nextInt(70);
            int toX = x + random.nextInt(-20, 21);
            assertThat(edited.find(x, y, toX, 69 - y)).isEqualTo(fresh.find(x, y, toX, 69 - y));
        }
    }

    private static List<Object> answers(Pathfinder paths, Point from, Point to) {
        return Arrays.asList(
                paths.find(from.x(), from.y(), to.x(), to.y()),
                paths.walkToward(from.x(), from.y(), to.x(), to.y()),
                paths.walkToNearest(from.x(), from.y(), List.of(to, new Point(to.y(), to.x()))),
                paths.flowTo(to.x(), to.y()).next(from.x(), from.y()),
                paths.nearestFit(to.x(), to.y()),
                paths.randomReachable(from.x(), from.y(), Float.POSITIVE_INFINITY, 7),
                paths.region((int) to.x(), (int) to.y()),
                paths.largestRegion());
    }

    private static void assertWalkable(Scene scene, Route route, Point from, Point to) {
        assertThat(route.size()).isGreaterThanOrEqualTo(2);
        assertThat(at(route, 0)).isEqualTo(from);
        assertThat(scene.model.spareRoom(last(route), last(route))).isGreaterThan(OVERLAP);
        assertThat(PlainModel.distance(last(route), to))
                .isLessThanOrEqualTo(
                        scene.clearlyFits(to) ? 0 : 2 * scene.paths.walker().radius() + 1.5);
        for (int point = 1; point < route.size() && scene.clearlyFits(from); point++) {
            assertThat(scene.model.spareRoom(at(route, route.isLink(point) ? point : point - 1), at(route, point)))
                    .as("leg %s of %s", point, route)
                    .isGreaterThan(OVERLAP);
        }
    }

    private static void assertNoneNearer(Collection<Point> points, Point target, Point found) {
        assertThat(points.stream()
                        .mapToDouble(point -> PlainModel.distance(point, target))
                        .min()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(PlainModel.distance(found, target) - 1e-5);
    }

    private static void assertCost(double actual, double expected) {
        assertThat(actual).isCloseTo(expected, within(1e-6 * expected + 1e-9));
    }

    private static Point at(Route route, int point) {
        return new Point(route.x(point), route.y(point));
    }

    private static Point last(Route route) {
        return at(route, route.size() - 1);
    }
}
