package dev.tickwork.examples.arena;

import static java.util.Objects.requireNonNull;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Grid;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Mix;
import dev.tickwork.world.Prefab;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Markers on the largest connected part of any map, at which players join and respawn. Clients never see them. */
final class SpawnPoints {
    static final String PREFAB = "spawnPoint";
    private static final int COUNT = 64;
    private static final int LARGEST_SIDE = 256;

    private SpawnPoints() {}

    static void install(Setup setup) {
        Grid map = setup.space().grid();
        setup.check(setup.peek("map"), () -> objection(map));
        setup.atStart(() -> place(setup, requireNonNull(map)));
    }

    /** Successive players come in at different markers. */
    static long spawnPlayer(Simulation sim, int number) {
        long[] markers = sim.entities(PREFAB);
        long marker = markers[number % markers.length];
        return sim.spawn("player", sim.x(marker), sim.y(marker));
    }

    private static @Nullable String objection(@Nullable Grid map) {
        if (map == null) {
            return "an arena needs a map";
        }
        if (map.width() > LARGEST_SIDE || map.height() > LARGEST_SIDE) {
            return "an arena is at most " + LARGEST_SIDE + " cells a side, but this map is " + map.width() + " by "
                    + map.height();
        }
        boolean hasFloor = IntStream.range(0, map.width() * map.height())
                .anyMatch(cell -> map.isOpen(cell % map.width(), cell / map.width()));
        return hasFloor ? null : "this map is all walls; open a cell for the players to stand on";
    }

    private static void place(Setup setup, Grid map) {
        Pathfinder paths = new Pathfinder(map);
        int largest = paths.largestRegion();
        int width = map.width();
        int[] floor = IntStream.range(0, width * map.height())
                .filter(cell -> paths.region(cell % width, cell / width) == largest)
                .toArray();
        Prefab marker = setup.world().definitions().prefabs().get(PREFAB);
        for (int i = 0; i < COUNT; i++) {
            int cell = floor[Math.floorMod(Mix.of(setup.world().seed(), i), floor.length)];
            int row = cell / width;
            setup.space().spawn(marker, cell % width + 0.5f, row + 0.5f, slot -> {});
        }
    }
}
