package dev.tickwork.bench;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;

/** {@code tickwork bench crowd}: many agents on the move. */
@Command(name = "crowd", description = "Crowds, flocks and paths over terrain, against Detour, MASON and gdx-ai.")
final class CrowdCommand extends BenchCommand {
    private static final Case AVOIDANCE = new Case(
            "avoidance/" + Plaza.AGENTS,
            AvoidanceBenchmark.class,
            Map.of(),
            "agent steps",
            Plaza.AGENTS * AvoidanceBenchmark.TICKS);
    private static final Case FLOCKING = new Case(
            "flocking/" + FlockingBenchmark.BIRDS,
            FlockingBenchmark.class,
            Map.of(),
            "agent steps",
            FlockingBenchmark.BIRDS * FlockingBenchmark.STEPS);

    @Override
    List<Case> cases() {
        return Stream.concat(Stream.of(AVOIDANCE, FLOCKING), TerrainCases.cases(quick).stream())
                .toList();
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        Comparison speed = super.compare(work);
        if (work.equals(AVOIDANCE)) {
            return AvoidanceBenchmark.judge(speed);
        }
        if (work.equals(FLOCKING)) {
            return FlockingBenchmark.judge(speed);
        }
        return speed;
    }
}
