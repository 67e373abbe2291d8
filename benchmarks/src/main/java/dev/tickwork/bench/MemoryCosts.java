package dev.tickwork.bench;

import static dev.tickwork.bench.Comparison.rounded;

import com.sun.management.ThreadMXBean;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.world.Probe;
import dev.tickwork.world.Runner;
import dev.tickwork.world.World;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** What villages keep on the heap, and what their ticks throw away. */
final class MemoryCosts {
    private static final int BYTES_PER_WORLD = 200_000;
    private static final int BYTES_PER_AGENT = 1000;
    private static final int MAGES_PER_WORLD = 10;

    private MemoryCosts() {}

    static Comparison worlds(String name, int count, int ticks) {
        return Comparison.ofLimit(
                name, bytesPerWorld(Township.scenario(MAGES_PER_WORLD), count, ticks), BYTES_PER_WORLD, "bytes/world");
    }

    /** The whole village, with its six objects to a mage, is charged to the mages. */
    static Comparison agents(String name, int mages, int ticks) {
        Scenario.Builder bare =
                Township.scenario(mages).set("entities", List.of(Map.of("prefab", "mage", "count", mages)));
        return Comparison.ofLimit(
                        name, bytesPerWorld(Township.scenario(mages), 1, ticks) / mages, BYTES_PER_AGENT, "bytes/mage")
                .with("withoutObjects", rounded(bytesPerWorld(bare, 1, ticks) / mages));
    }

    /** Bytes a tick over five seconds of the afternoon, apart from those of the system that finds paths. */
    static Comparison garbage(String name, Township town) {
        int ticks = 5 * town.ticksPerSecond;
        town.goToAfternoon();
        town.sim.step(town.ticksPerSecond);
        Runner runner = town.sim.get(World.class).runner();
        PathBytes paths = new PathBytes();
        runner.probe(paths);
        long bytes = Footprint.allocatedBy(() -> town.sim.step(ticks));
        runner.probe(null);
        return Comparison.ofLimit(name, (double) (bytes - paths.total) / ticks, 0, "bytes/tick")
                .with("pathBytes", paths.total / ticks);
    }

    /** A first world is played and not counted, so that the scenario has made the tables which all of them share. */
    private static double bytesPerWorld(Scenario.Builder builder, int count, int ticks) {
        Scenario scenario = builder.build();
        played(scenario, 0, ticks);
        long bytes = Footprint.retainedBy(() -> LongStream.rangeClosed(1, count)
                .mapToObj(seed -> played(scenario, seed, ticks))
                .toList());
        return (double) bytes / count;
    }

    private static Simulation played(Scenario scenario, long seed, int ticks) {
        Simulation sim = scenario.start(seed);
        sim.step(ticks);
        return sim;
    }

    /** Adds up what is allocated while paths are being found. */
    private static final class PathBytes implements Probe {
        private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private long total;
        private long mark;
        private boolean finding;

        @Override
        public void beforeTick() {}

        @Override
        public void beforeSystem(String name) {
            long now = threads.getCurrentThreadAllocatedBytes();
            total += finding ? now - mark : 0;
            mark = now;
            finding = name.equals("paths");
        }

        @Override
        public void afterTick() {
            beforeSystem("");
        }
    }
}
