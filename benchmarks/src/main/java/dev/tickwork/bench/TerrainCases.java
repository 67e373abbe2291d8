package dev.tickwork.bench;

import java.util.List;
import java.util.Map;

/** Paths over terrain costs against gdx-ai, and the price of a door. */
final class TerrainCases {
    private static final int DOOR_QUERIES = 800;

    private TerrainCases() {}

    static List<Case> cases(boolean quick) {
        int perMap = quick ? 8 : 25;
        return List.of(
                new Case(
                        "weighted/512",
                        WeightedBenchmark.class,
                        Map.of("queries", perMap),
                        "paths",
                        perMap * WeightedMap.values().length),
                new Case("door/512", DoorBenchmark.class, Map.of("queries", DOOR_QUERIES), "paths", DOOR_QUERIES));
    }
}
