package dev.tickwork.bench;

import dev.tickwork.nav.Pathfinder;
import java.util.LinkedHashMap;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Each call answers the queries of every {@link WeightedMap}. Neither side's preparation of the maps is timed. */
public class WeightedBenchmark {
    @State(Scope.Benchmark)
    public static class Work {
        /** On each map. */
        @Param("10")
        public int queries;

        final Map<PathWorkload, Pathfinder> maps = new LinkedHashMap<>();

        @Setup
        public void load() {
            for (WeightedMap map : WeightedMap.values()) {
                PathWorkload workload = PathWorkload.withRandomQueries(map.generate(), queries);
                Pathfinder pathfinder = new Pathfinder(workload.grid());
                // The first query builds the tables.
                workload.queries().get(0).ask(pathfinder);
                maps.put(workload, pathfinder);
            }
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        final Map<PathWorkload, GdxPathfinder> maps = new LinkedHashMap<>();

        @Setup
        public void build(Work work) {
            work.maps.forEach((workload, ours) -> maps.put(workload, GdxPathfinder.checkedAgainst(ours, workload)));
        }
    }

    @Benchmark
    public void ours(Work work, Blackhole sink) {
        work.maps.forEach((workload, paths) -> workload.queries().forEach(query -> sink.consume(query.ask(paths))));
    }

    @Benchmark
    public void peer(Peer peer, Blackhole sink) {
        peer.maps.forEach((workload, paths) -> workload.queries().forEach(query -> sink.consume(paths.search(query))));
    }
}
