package dev.tickwork.nav;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Link;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A route is the same in every release and on every thread. */
class RepeatableRoutesTest {
    private static final int SIDE = 100;

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1, 1, -945141660", "1, 3, -149269585", "4, 1, -752848444", "4, 3, 145186041"})
    void tiesFallAsStoredReplaysExpect(int wallSize, float mudCost, int expected) {
        Pathfinder paths = new Pathfinder(scattered(wallSize, mudCost));

        int hash = 0;
        for (Trip trip : trips(500)) {
            hash = 31 * hash + Objects.hash(paths.find(trip.fromX, trip.fromY, trip.toX, trip.toY), trip.walk(paths));
        }

        assertThat(hash).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 3})
    void threadsThatWalkBetweenEditsGetTheRoutesOfAFreshPathfinder(float mudCost) throws Exception {
        Grid loaded = scattered(2, mudCost).freeze();
        Grid grid = loaded.copy();
        Pathfinder original = new Pathfinder(loaded);
        Pathfinder edited = original.forCopy(grid);
        List<Trip> trips = trips(60);
        List<Route> unedited = walkAll(trips, new Pathfinder(loaded));
        ExecutorService threads = Executors.newFixedThreadPool(6);
        try {
            for (int round = 0; round < 12; round++) {
                for (int edit = 0; edit < 40; edit++) {
                    grid.set(random.nextInt(SIDE), random.nextInt(SIDE), edit % 2 == 0 ? Cell.WALL : Cell.OPEN);
                }
                if (round > 8) {
                    grid.link(new Link(round, round, SIDE - round, 50, 2));
                }
                List<Route> expected = walkAll(trips, new Pathfinder(grid.copy()));
                Future<List<Route>> beside = threads.submit(() -> walkAll(trips, original));
                Callable<List<Route>> task = () -> walkAll(trips, edited);

                for (Future<List<Route>> routes : threads.invokeAll(Collections.nCopies(5, task))) {
                    assertThat(routes.get()).isEqualTo(expected);
                }
                assertThat(beside.get()).isEqualTo(unedited);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void walksWaitForNoLockOnceTheTablesAreBuilt() throws Exception {
        Atlas atlas = new Atlas(scattered(2, 1));
        Pathfinder paths = atlas.pathfinder(Walker.DEFAULT);
        List<Trip> trips = trips(20);
        List<Route> expected = walkAll(trips, paths);

        synchronized (atlas) {
            synchronized (atlas.footing(Walker.DEFAULT).mesh) {
                assertThat(CompletableFuture.supplyAsync(() -> walkAll(trips, paths))
                                .get(1, TimeUnit.MINUTES))
                        .isEqualTo(expected);
            }
        }
    }

    private record Trip(float fromX, float fromY, float toX, float toY) {
        Route walk(Pathfinder paths) {
            return paths.walk(fromX, fromY, toX, toY);
        }
    }

    private static List<Route> walkAll(List<Trip> trips, Pathfinder paths) {
        return trips.stream().map(trip -> trip.walk(paths)).toList();
    }

    private List<Trip> trips(int count) {
        return Stream.generate(() -> new Trip(anywhere(), anywhere(), anywhere(), anywhere()))
                .limit(count)
                .toList();
    }

    private float anywhere() {
        return random.nextFloat() * SIDE;
    }

    private Grid scattered(int wallSize, float mudCost) {
        int[] draws = random.ints(SIDE * SIDE, 0, 100).toArray();
        return Grid.of(SIDE, SIDE, (x, y) -> {
            Cell ground = draws[y * SIDE + x] > 90 ? Cell.costing(mudCost) : Cell.OPEN;
            return draws[y / wallSize * SIDE + x / wallSize] < 20 ? Cell.WALL : ground;
        });
    }
}
