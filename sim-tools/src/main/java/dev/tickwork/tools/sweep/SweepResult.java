package dev.tickwork.tools.sweep;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The runs of a sweep and their statistics. Immutable. */
public final class SweepResult {
    private final String experiment;
    private final List<Run> runs;
    private final List<Run> found;
    private final List<Summary> summaries;

    SweepResult(Plan plan, List<Run> runs, List<Run> found) {
        this.experiment = plan.recipes().get(0).experiment();
        this.runs = List.copyOf(runs);
        this.found = List.copyOf(found);
        Map<Map<String, String>, List<Run>> bySetting = runs.stream().collect(Collectors.groupingBy(Run::setting));
        this.summaries = plan.recipes().stream()
                .map(recipe -> Summary.of(recipe, bySetting.getOrDefault(recipe.setting(), List.of())))
                .toList();
    }

    /** In the order of the CSV file: by seed, then by setting. */
    public List<Run> runs() {
        return runs;
    }

    /** The runs that {@link Sweep#find} found, in the same order; fewer than asked for if the seeds ran out. */
    public List<Run> found() {
        return found;
    }

    /** One for each setting. The key that was varied last changes fastest. */
    public List<Summary> summaries() {
        return summaries;
    }

    /** The summaries as aligned text, with a block for each measure. */
    public String table() {
        return Table.of(summaries);
    }

    /** An SVG chart, with a panel for each measure. The first varied key runs across; the others make the lines. */
    public String svg() {
        return new Chart(experiment, summaries).svg();
    }
}
