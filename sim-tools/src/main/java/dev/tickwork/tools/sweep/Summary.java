package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;

/**
 * How one setting turned out over its seeds.
 *
 * @param setting the value of each varied key
 * @param runs how many were played, those that threw included
 * @param errors how many threw
 */
public record Summary(Map<String, String> setting, int runs, int errors, Map<String, Estimate> measures) {
    public Estimate get(String measure) {
        Estimate estimate = measures.get(measure);
        checkArgument(estimate != null, "unknown measure \"%s\"; known: %s", measure, measures.keySet());
        return estimate;
    }

    static Summary of(Recipe recipe, List<Run> runs) {
        return new Summary(
                recipe.setting(),
                runs.size(),
                (int) runs.stream().filter(run -> run.error().isPresent()).count(),
                Maps.toMap(
                        recipe.measures(),
                        measure -> Estimate.of(runs.stream()
                                .mapToDouble(run -> run.get(measure))
                                .filter(Double::isFinite)
                                .toArray())));
    }
}
