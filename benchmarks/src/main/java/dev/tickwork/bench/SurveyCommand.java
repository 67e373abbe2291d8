package dev.tickwork.bench;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;
import picocli.CommandLine.Command;

/** {@code tickwork bench survey}: every feature, to find what grows faster than its input. */
@Command(name = "survey", description = "Every feature on a large input, against itself on a small one.")
final class SurveyCommand extends BenchCommand {
    @Override
    List<Case> cases() {
        return SurveyBenchmark.WORKLOADS.values().stream()
                .map(each -> new Case(
                        each.name() + "/" + each.large(),
                        SurveyBenchmark.class,
                        Map.of("workload", each.name()),
                        each.item(),
                        each.large()))
                .toList();
    }

    @Override
    Comparison compare(Case work) throws RunnerException {
        Workload workload =
                requireNonNull(SurveyBenchmark.WORKLOADS.get(work.parameters().get("workload")));
        Statistics small = nanosPerCall(workload, workload.small());
        Statistics large = nanosPerCall(workload, workload.large());
        return Comparison.ofLimit(
                        work.name(),
                        large.getMean() / workload.large(),
                        small.getMean() / workload.small(),
                        "ns/" + workload.item())
                .with("peerSize", workload.small())
                .withBoth("MeanMs", large.getMean() / 1e6, small.getMean() / 1e6)
                .withBoth("SlowestMs", large.getMax() / 1e6, small.getMax() / 1e6);
    }

    /** All workloads share this JVM, as the features of a game do. */
    private Statistics nanosPerCall(Workload workload, int size) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(SurveyBenchmark.class.getName()))
                        .param("workload", workload.name())
                        .param("size", Integer.toString(size))
                        .mode(Mode.SampleTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(0)
                        .warmupIterations(1)
                        .warmupTime(TimeValue.milliseconds(quick ? 250 : 1000))
                        .measurementIterations(1)
                        .measurementTime(TimeValue.milliseconds(quick ? 150 : 800))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics();
    }
}
