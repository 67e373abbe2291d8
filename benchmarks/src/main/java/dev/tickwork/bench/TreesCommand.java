package dev.tickwork.bench;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench trees}: one tree of about 30 nodes, for few agents and for many. */
@Command(
        name = "trees",
        description = "Ticks of a behaviour tree, against gdx-ai under the collector that suits it best.")
final class TreesCommand extends BenchCommand {
    private static final ImmutableList<String> COLLECTORS = ImmutableList.of("G1", "Parallel", "Serial");
    private static final int AGENTS_WEIGHED = 100_000;

    @Override
    List<Case> cases() {
        return IntStream.of(100, 10_000, AGENTS_WEIGHED)
                .mapToObj(agents -> new Case(
                        "tick/" + agents, TreesBenchmark.class, Map.of("agents", agents), "agent ticks", agents))
                .toList();
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        String collector = "";
        double peer = 0;
        for (String candidate : COLLECTORS) {
            double rate = rate(work, "peer", option(candidate));
            collector = rate > peer ? candidate : collector;
            peer = Math.max(peer, rate);
        }
        int agents = work.itemsPerCall();
        Comparison result = Comparison.ofRates(
                        work.name(), rate(work, "ours", option(collector)), peer, work.items() + "/s")
                .with("collector", collector)
                .with("bytesPerTick", bytesPerTick(agents))
                .require(agree(Math.min(agents, 1000), 500), "the two sides' agents ended with different stats");
        return agents < AGENTS_WEIGHED
                ? result
                : result.withBoth("BytesPerAgent", weigh(OurGuards::new), weigh(GdxGuards::new));
    }

    /** Whether both sides do the very same work, which they do if every stat ends bit for bit the same. */
    static boolean agree(int agents, int ticks) {
        Guards ours = new OurGuards(agents);
        Guards peer = new GdxGuards(agents);
        for (int tick = 0; tick < ticks; tick++) {
            ours.tick();
            peer.tick();
        }
        return IntStream.range(0, agents * Guards.STATS)
                .allMatch(i ->
                        ours.stat(i / Guards.STATS, i % Guards.STATS) == peer.stat(i / Guards.STATS, i % Guards.STATS));
    }

    static long bytesPerTick(int agents) {
        Guards guards = new OurGuards(agents);
        Runnable ticks = () -> {
            for (int tick = 0; tick < 100; tick++) {
                guards.tick();
            }
        };
        // The JVM itself allocates a little, now and then, as it compiles; what every round allocates is ours.
        return IntStream.range(0, 3)
                        .mapToLong(round -> Footprint.allocatedBy(ticks))
                        .min()
                        .orElseThrow()
                / 100;
    }

    private static double weigh(IntFunction<Guards> side) {
        return Footprint.retainedBy(() -> {
                    Guards guards = side.apply(AGENTS_WEIGHED);
                    guards.tick();
                    return guards;
                })
                / (double) AGENTS_WEIGHED;
    }

    private static String option(String collector) {
        return "-XX:+Use" + collector + "GC";
    }
}
