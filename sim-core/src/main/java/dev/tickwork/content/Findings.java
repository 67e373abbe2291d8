package dev.tickwork.content;

import com.google.common.collect.ImmutableList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a check found, each list in order of file and line.
 *
 * @param faults what keeps the content from loading
 * @param warnings what loads, but is unused or can never work
 */
public record Findings(List<Fault> faults, List<Fault> warnings) {
    private static final Comparator<Fault> BY_PLACE = Comparator.comparing(
            Fault::place,
            Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparingInt(Place::column));

    public Findings {
        faults = inOrder(faults);
        warnings = inOrder(warnings);
    }

    static List<Fault> inOrder(Collection<Fault> found) {
        return ImmutableList.sortedCopyOf(BY_PLACE, new LinkedHashSet<>(found));
    }

    public boolean isEmpty() {
        return faults.isEmpty() && warnings.isEmpty();
    }

    /** A line for each, as {@code file:line:column: warning: what and how to mend it}. */
    @Override
    public String toString() {
        return Stream.concat(
                        faults.stream().map(Fault::toString),
                        warnings.stream().map(warning -> warning.place() + ": warning: " + warning.message()))
                .collect(Collectors.joining("\n"));
    }
}
