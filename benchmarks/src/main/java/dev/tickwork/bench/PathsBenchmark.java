package dev.tickwork.bench;

import dev.tickwork.cli.PathQuery;
import dev.tickwork.nav.Pathfinder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Each call answers all the queries of one map. Neither side's preparation of the map is timed. */
public class PathsBenchmark {
    @State(Scope.Benchmark)
    public static class Work {
        @Param("")
        public String folder;

        @Param("town")
        public String map;

        @Param("100")
        public int queries;

        PathWorkload workload;
        Pathfinder pathfinder;

        @Setup
        public void load() {
            workload = PathWorkload.load(folder, map, queries);
            pathfinder = new Pathfinder(workload.grid());
            // The first query builds the tables.
            workload.queries().get(0).ask(pathfinder);
        }
    }

    @State(Scope.Benchmark)
    public static class Peer {
        GdxPathfinder pathfinder;

        @Setup
        public void build(Work work) {
            pathfinder = GdxPathfinder.checkedAgainst(work.pathfinder, work.workload);
        }
    }

    @Benchmark
    public void ours(Work work, Blackhole sink) {
        for (PathQuery query : work.workload.queries()) {
            sink.consume(query.ask(work.pathfinder));
        }
    }

    @Benchmark
    public void peer(Work work, Peer peer, Blackhole sink) {
        for (PathQuery query : work.workload.queries()) {
            sink.consume(peer.pathfinder.search(query));
        }
    }
}
