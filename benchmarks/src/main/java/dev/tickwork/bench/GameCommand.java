package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tickwork bench game}: one game, written twice. */
@Command(
        name = "game",
        description = "A whole game of needs, trees, paths and crowds, against gdx-ai with Artemis-odb.")
final class GameCommand extends BenchCommand {
    /** How far our errands may fall short of the peer's, as a part of them. */
    static final double MARGIN = 0.1;

    static final int STROLL = 6;

    private static final int JOURNEY = 100;
    private static final int SIGHT = 10;
    private static final int SMALL = 1000;
    private static final int USUAL = 10_000;
    private static final int LARGE = 100_000;

    /** @param overlapping the share of agents that overlap another */
    private record Played(double agentTicksPerSecond, double errands, double overlapping) {}

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description =
                    "A Moving AI .map, or rows of # and . as text, open at its edges. Without it, a town is generated.")
    private @Nullable Path map;

    @Override
    List<Case> cases() {
        if (map != null) {
            checkMap(map);
        }
        List<Case> cases = new ArrayList<>();
        IntStream.of(100, SMALL, USUAL, LARGE).forEach(agents -> cases.add(game("game", agents, STROLL, 0)));
        if (!quick) {
            cases.add(game("journeys", USUAL, JOURNEY, 0));
            cases.add(game("threads", USUAL, STROLL, 0));
            cases.add(game("threads-sight", USUAL, JOURNEY, SIGHT));
        }
        return cases;
    }

    /** Reports a bad file before anything has been timed. */
    private static void checkMap(Path file) {
        if (!Town.canRepeat(GameBenchmark.read(file))) {
            throw new ContentException(
                    Place.of(file.toString()),
                    "the largest open area must reach all four edges, so that copies of the map join; try a city");
        }
    }

    private Case game(String kind, int agents, int strollRadius, int sight) {
        // A journey takes about a minute, and all set off at once.
        int span = strollRadius == JOURNEY ? 30 : quick ? 2 : 10;
        return new Case(
                kind + "/" + agents,
                GameBenchmark.class,
                Map.of(
                        "map", map == null ? "" : map.toAbsolutePath(),
                        "agents", agents,
                        "strollRadius", strollRadius,
                        "sight", sight,
                        "settling", quick ? 6 : span,
                        "span", span),
                "agent ticks",
                agents * span * Town.TICK_RATE);
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        boolean againstOneThread = work.name().startsWith("threads");
        Played ours = play(work, againstOneThread ? "threaded" : "ours");
        Played peer = play(work, againstOneThread ? "ours" : "peer");
        return Comparison.ofRates(work.name(), ours.agentTicksPerSecond, peer.agentTicksPerSecond, work.items() + "/s")
                .withBoth("Errands", ours.errands, peer.errands)
                .withBoth("Overlapping", ours.overlapping, peer.overlapping)
                .withBoth("NanosPerAgentTick", 1e9 / ours.agentTicksPerSecond, 1e9 / peer.agentTicksPerSecond)
                .require(ours.errands >= (1 - MARGIN) * peer.errands, "our agents completed too few errands")
                .require(!againstOneThread || ours.errands == peer.errands, "two threads played another game than one");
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
        int agents = work.number("agents");
        int shots = Math.max(1, (quick ? 10_000 : 20_000) / agents);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(work.benchmark().getName() + "." + side))
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.SECONDS)
                // The compiler takes a core for its first seconds, which would count against two threads.
                .warmupIterations(work.name().startsWith("threads") ? shots : shots / 2)
                .measurementIterations(shots)
                .forks(1)
                .jvmArgsAppend("-XX:+UseParallelGC")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        work.parameters().forEach((name, value) -> options.param(name, value.toString()));
        RunResult result = new Runner(options.build()).runSingle();
        return new Played(
                work.itemsPerCall() / result.getPrimaryResult().getScore(),
                total(result, "errands"),
                total(result, "overlapping") / shots / agents);
    }

    private static double total(RunResult result, String counter) {
        return requireNonNull(result.getSecondaryResults().get(counter)).getScore();
    }
}
