package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;

/** {@code tickwork bench game}: one game, written twice. */
@Command(
        name = "game",
        description = "A whole game of needs, trees, paths and crowds, against gdx-ai with Artemis-odb.")
final class GameCommand extends BenchCommand {
    /** How far the two sides' errands may differ, as a part of the peer's. */
    static final double MARGIN = 0.1;

    private static final int SMALL = 1000;
    private static final int LARGE = 100_000;

    private record Played(double agentTicksPerSecond, double errands) {}

    @Override
    List<Case> cases() {
        int span = quick ? 2 : 10;
        return IntStream.of(100, SMALL, 10_000, LARGE)
                .mapToObj(agents -> new Case(
                        "game/" + agents,
                        GameBenchmark.class,
                        Map.of("agents", agents, "settling", quick ? 6 : 10, "span", span),
                        "agent ticks",
                        agents * span * Town.TICK_RATE))
                .toList();
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        Played ours = play(work, "ours");
        Played peer = play(work, "peer");
        return Comparison.ofRates(work.name(), ours.agentTicksPerSecond, peer.agentTicksPerSecond, work.items() + "/s")
                .withBoth("Errands", ours.errands, peer.errands)
                .withBoth("NanosPerAgentTick", 1e9 / ours.agentTicksPerSecond, 1e9 / peer.agentTicksPerSecond)
                .require(ours.errands >= (1 - MARGIN) * peer.errands, "our agents completed too few errands");
    }

    @Override
    List<String> summary(List<Comparison> results) {
        Map<String, Double> rates = results.stream().collect(Collectors.toMap(Comparison::name, Comparison::ours));
        double growth = requireNonNull(rates.get("game/" + SMALL)) / requireNonNull(rates.get("game/" + LARGE));
        return List.of("growth: an agent's tick among " + LARGE + " costs " + Comparison.figure(growth)
                + "x its cost among " + SMALL);
    }

    /** Single shots, since settling a large town takes too long to repeat. Small ones are played many times. */
    private Played play(Case work, String side) throws RunnerException {
        int shots = (quick ? 10_000 : 20_000)
                / (Integer) requireNonNull(work.parameters().get("agents"));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(work.benchmark().getName() + "." + side))
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.SECONDS)
                .warmupIterations(shots / 2)
                .measurementIterations(Math.max(1, shots))
                .forks(1)
                .jvmArgsAppend("-XX:+UseParallelGC")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        work.parameters().forEach((name, value) -> options.param(name, value.toString()));
        RunResult result = new Runner(options.build()).runSingle();
        return new Played(
                work.itemsPerCall() / result.getPrimaryResult().getScore(),
                requireNonNull(result.getSecondaryResults().get("errands")).getScore());
    }
}
