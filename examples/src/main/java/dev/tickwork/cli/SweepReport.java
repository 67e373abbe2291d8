package dev.tickwork.cli;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.tickwork.tools.JsonLine;
import dev.tickwork.tools.sweep.Estimate;
import dev.tickwork.tools.sweep.Run;
import dev.tickwork.tools.sweep.Summary;
import dev.tickwork.tools.sweep.SweepResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What {@code tickwork sweep} prints. */
final class SweepReport {
    private final SweepResult result;
    private final List<Run> failed;

    SweepReport(SweepResult result) {
        this.result = result;
        this.failed =
                result.runs().stream().filter(run -> run.error().isPresent()).toList();
    }

    /** Tells of the runs that threw, and returns the exit status. */
    int warn(PrintWriter err) {
        if (failed.isEmpty()) {
            return Tickwork.DONE;
        }
        Run first = failed.get(0);
        err.println(failed.size() + " of " + result.runs().size() + " runs threw. The first was " + first + ": "
                + first.error().orElseThrow());
        return Tickwork.CHECK_FAILED;
    }

    /** A line for each setting. */
    String seedsFound(int wanted) {
        return result.summaries().stream()
                .map(summary -> {
                    List<Long> seeds = seeds(summary);
                    return (summary.setting().isEmpty()
                                    ? ""
                                    : Joiner.on(", ").withKeyValueSeparator('=').join(summary.setting()) + ": ")
                            + (seeds.isEmpty()
                                    ? "no seed"
                                    : "seeds " + Joiner.on(", ").join(seeds))
                            + (seeds.size() < wanted
                                    ? " among the " + summary.runs() + " tried; widen --seeds for more"
                                    : "");
                })
                .collect(Collectors.joining(System.lineSeparator()));
    }

    /** A search stops on what it finds, which would bias statistics, so it reports its seeds in their place. */
    String json(boolean isSearch) {
        List<Map<String, Object>> settings = new ArrayList<>();
        for (Summary summary : result.summaries()) {
            settings.add(ImmutableMap.of(
                    "setting",
                    summary.setting(),
                    "runs",
                    summary.runs(),
                    "errors",
                    summary.errors(),
                    isSearch ? "seeds" : "measures",
                    isSearch ? seeds(summary) : Maps.transformValues(summary.measures(), SweepReport::fields)));
        }
        return JsonLine.of(
                ImmutableMap.of("runs", result.runs().size(), "errors", failed.size(), "settings", settings));
    }

    private List<Long> seeds(Summary summary) {
        return result.found().stream()
                .filter(run -> run.setting().equals(summary.setting()))
                .map(Run::seed)
                .toList();
    }

    private static Map<String, Object> fields(Estimate estimate) {
        return ImmutableMap.of(
                "n",
                estimate.n(),
                "mean",
                estimate.mean(),
                "median",
                estimate.median(),
                "low",
                estimate.low(),
                "high",
                estimate.high());
    }
}
