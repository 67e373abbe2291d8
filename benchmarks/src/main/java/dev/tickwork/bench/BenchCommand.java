package dev.tickwork.bench;

import com.google.common.base.Throwables;
import dev.tickwork.cli.Progress;
import dev.tickwork.cli.Tickwork;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What all benchmarks share: the options, timing each side of each case in a JVM of its own, and the report. */
abstract class BenchCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--quick", description = "End within a minute, with rougher figures.")
    boolean quick;

    @Option(names = "--json", description = "Print a line of JSON for each case.")
    private boolean json;

    abstract List<Case> cases();

    /** Times one case. Override it to add fields, or to measure something other than speed. */
    Comparison compare(Case work) throws RunnerException {
        return compareRates(work);
    }

    /** Lines to print under the table; with {@code --json} they go to standard error. */
    List<String> summary(List<Comparison> results) {
        return List.of();
    }

    @Override
    public final Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        List<Case> cases = cases();
        List<Comparison> results = new ArrayList<>();
        if (!json) {
            out.println(Comparison.HEADING);
        }
        for (Case work : cases) {
            try (Progress progress = new Progress(err)) {
                progress.show(work.name(), results.size(), cases.size());
                results.add(compare(work));
            } catch (RunnerException e) {
                err.println(work.name() + " failed: " + reason(e));
                return Tickwork.CHECK_FAILED;
            }
            Comparison result = results.get(results.size() - 1);
            out.println(json ? result.asJson() : result.asRow());
            result.faults().forEach(fault -> err.println(work.name() + " failed: " + fault));
        }
        summary(results).forEach((json ? err : out)::println);
        return results.stream().allMatch(result -> result.faults().isEmpty()) ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    /** Times the methods {@code ours} and {@code peer} under the same options. */
    final Comparison compareRates(Case work, String... jvmOptions) throws RunnerException {
        return Comparison.ofRates(
                work.name(), rate(work, "ours", jvmOptions), rate(work, "peer", jvmOptions), work.items() + "/s");
    }

    /** Items a second, by one method of the case's JMH class. */
    final double rate(Case work, String method, String... jvmOptions) throws RunnerException {
        TimeValue iteration = TimeValue.milliseconds(quick ? 500 : 800);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(work.benchmark().getName() + "." + method) + "$")
                .mode(Mode.Throughput)
                .timeUnit(TimeUnit.SECONDS)
                .operationsPerInvocation(work.itemsPerCall())
                .forks(1)
                .jvmArgsAppend(jvmOptions)
                .warmupIterations(quick ? 1 : 3)
                .warmupTime(iteration)
                .measurementIterations(quick ? 1 : 4)
                .measurementTime(iteration)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        work.parameters().forEach((name, value) -> options.param(name, value.toString()));
        return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
    }

    /** JMH hands over what a forked benchmark threw as suppressed exceptions. */
    private static Throwable reason(RunnerException failure) {
        Throwable root = Throwables.getRootCause(failure);
        return root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root;
    }
}
