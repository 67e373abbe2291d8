package dev.tickwork.bench;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench state}: copying, saving and visiting the entities of a small world and of a large one. */
@Command(name = "state", description = "Snapshots and saves against Kryo, and a system's pass against Artemis-odb.")
final class StateCommand extends BenchCommand {
    /** Of G1, Parallel and Serial, the one under which both peers are fastest. */
    private static final String COLLECTOR = "-XX:+UseSerialGC";

    @Override
    List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (int entities : new int[] {1000, 100_000}) {
            for (Medium medium : Medium.values()) {
                String name = Ascii.toLowerCase(medium.name()) + "/" + entities;
                cases.add(new Case(
                        name,
                        StateBenchmark.class,
                        Map.of("entities", entities, "medium", medium),
                        "entities",
                        entities));
            }
            cases.add(iteration("iterate", entities, true, false));
            cases.add(iteration("iterate-loop", entities, false, false));
            cases.add(iteration("iterate-tick", entities, true, true));
        }
        return cases;
    }

    private static Case iteration(String kind, int entities, boolean bulk, boolean wholeTick) {
        Map<String, ?> parameters = Map.of("entities", entities, "bulk", bulk, "wholeTick", wholeTick);
        return new Case(kind + "/" + entities, IterateBenchmark.class, parameters, "entities", entities);
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        Comparison result = compareRates(work, COLLECTOR);
        if (!(work.parameters().get("medium") instanceof Medium medium) || medium == Medium.SNAPSHOT) {
            return result;
        }
        Herd herd = new Herd(work.itemsPerCall());
        return result.with("oursBytes", herd.keep(medium))
                .with("peerBytes", new KryoHerd(herd.asObjects()).keep(medium));
    }
}
