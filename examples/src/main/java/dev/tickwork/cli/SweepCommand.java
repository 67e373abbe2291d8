package dev.tickwork.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.tickwork.content.Names;
import dev.tickwork.examples.experiments.Experiments;
import dev.tickwork.tools.sweep.Experiment;
import dev.tickwork.tools.sweep.Sweep;
import dev.tickwork.tools.sweep.SweepException;
import dev.tickwork.tools.sweep.SweepResult;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork sweep}. */
@Command(
        name = "sweep",
        description = "Plays a game over many seeds and a grid of content values, and prints statistics.",
        sortOptions = false)
final class SweepCommand implements Callable<Integer> {
    private static final Pattern SEEDS = Pattern.compile("\\s*(-?\\d+)\\s*(?:\\.\\.\\s*(-?\\d+)\\s*)?");

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "GAME",
            description = "village, siege, shooter, crawl, a SCENARIO.json, or an experiment of your own.")
    private String game;

    @Option(names = "--seeds", paramLabel = "A..B", description = "1..100 by default, and 1..10000 for a search.")
    private @Nullable String seeds;

    @Option(names = "--days", paramLabel = "N", description = "How many days of the village to play; 10 by default.")
    private @Nullable Integer days;

    @Option(names = "--ticks", paramLabel = "N", description = "Stop each run after this many ticks.")
    private @Nullable Integer ticks;

    @Option(
            names = "--arg",
            paramLabel = "NAME=VALUE",
            description = "Any other argument, as in rooms=40 for the crawl.")
    private Map<String, String> arguments = new LinkedHashMap<>();

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Override a content value in every run.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    @Option(
            names = "--vary",
            paramLabel = "KEY=A,B,C",
            description = "Try each value, as in caps.enemies=2,5,10. Repeat it for a grid.")
    private List<String> grid = new ArrayList<>();

    @Option(
            names = "--find",
            paramLabel = "N",
            description = "Search for the first N seeds that meet --where; 1 by default.")
    private @Nullable Integer find;

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description = "What to search for, as in 'alive == 0 and kills > 20'.")
    private @Nullable String where;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write a row for each run. An unfinished file is continued.")
    private @Nullable Path csv;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw a chart.")
    private @Nullable Path svg;

    @Option(names = "--json", description = "Print the result as one JSON object, and nothing else.")
    private boolean json;

    @Option(names = "--threads", paramLabel = "N", description = "How many runs at once; one for each core by default.")
    private @Nullable Integer threads;

    @Option(
            names = "--cluster",
            paramLabel = "HOST[:PORT]",
            arity = "0..1",
            fallbackValue = "127.0.0.1",
            split = ",",
            description = "Play on the cluster of these workers; with no address, on this machine's.")
    private String[] cluster = {};

    @Mixin
    private ExperimentOptions experiments;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        int wanted = find == null ? 1 : find;
        SweepResult result;
        try (Progress progress = new Progress(err)) {
            checkOptions();
            Sweep sweep = builder()
                    .progress((done, total) -> progress.show("sweep", done, total))
                    .build();
            result = where == null ? sweep.run() : sweep.find(wanted, SearchCondition.of(where, sweep.measures()));
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), String.valueOf(refused.getMessage()), refused);
        } catch (SweepException failed) {
            err.println(failed.getMessage());
            return Tickwork.BAD_INPUT;
        }
        SweepReport report = new SweepReport(result);
        spec.commandLine()
                .getOut()
                .println(
                        json ? report.json(where != null) : where == null ? result.table() : report.seedsFound(wanted));
        if (svg != null) {
            OutputFile.write(svg, result.svg());
        }
        return report.warn(err);
    }

    private void checkOptions() {
        checkArgument(find == null || where != null, "--find needs a condition, as in --where 'alive == 0'");
        checkArgument(threads == null || cluster.length == 0, "on a cluster, give --threads to each worker");
        Bounds.spareOthers(spec, "--svg");
        if (svg != null) {
            Path chart = svg.toAbsolutePath().normalize();
            checkArgument(
                    !Files.isDirectory(chart) && Files.isDirectory(requireNonNull(chart.getParent())),
                    "--svg must name a file in a folder that exists, got %s",
                    svg);
        }
    }

    private Sweep.Builder builder() {
        Sweep.Builder builder = Sweep.builder(experiment());
        Matcher range = SEEDS.matcher(seeds != null ? seeds : where == null ? "1..100" : "1..10000");
        Long first = range.matches() ? Longs.tryParse(range.group(1)) : null;
        Long last = first == null || range.group(2) == null ? first : Longs.tryParse(range.group(2));
        if (first == null || last == null) {
            throw new IllegalArgumentException("--seeds takes a range such as 1..200, got \"" + seeds + "\"");
        }
        builder.seeds(first, last);
        arguments.forEach(builder::argument);
        Optional.ofNullable(days).ifPresent(count -> builder.argument("days", count));
        Optional.ofNullable(ticks).ifPresent(count -> builder.argument("ticks", count));
        overrides.forEach(builder::set);
        for (String axis : grid) {
            int equals = axis.indexOf('=');
            checkArgument(equals > 0, "--vary takes a key and its values, as in caps.enemies=2,5,10; got \"%s\"", axis);
            builder.vary(
                    axis.substring(0, equals),
                    values(axis.substring(equals + 1)).toArray());
        }
        Optional.ofNullable(threads).ifPresent(builder::threads);
        Optional.ofNullable(csv).ifPresent(builder::csv);
        return cluster.length == 0 ? builder : builder.cluster(cluster);
    }

    private Experiment experiment() {
        Map<String, Experiment> known = experiments.byName();
        Experiment named = known.get(Names.fold(game));
        if (named == null && !Names.fold(game).endsWith(".json") && !Files.exists(Path.of(game))) {
            throw new IllegalArgumentException(Names.unknown("game", game, known.keySet()));
        }
        return named != null ? named : Experiments.of(Path.of(game));
    }

    /** Splits at the commas outside brackets, so that a value may be JSON or a call. */
    private static List<String> values(String text) {
        List<String> values = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            depth += "[{(".indexOf(next) >= 0 ? 1 : "]})".indexOf(next) >= 0 ? -1 : 0;
            if (next == ',' && depth == 0) {
                values.add(text.substring(start, i));
                start = i + 1;
            }
        }
        values.add(text.substring(start));
        return values;
    }
}
