package dev.tickwork.tools.sweep;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How one seed turned out under one setting: a row of the CSV file. */
public final class Run {
    private final Job job;
    private final Measures measures;
    private final String hash;
    private final String error;

    Run(Job job, Measures measures, String hash, String error) {
        this.job = job;
        this.measures = measures;
        this.hash = hash;
        this.error = error;
    }

    /** The value of each varied key. */
    public Map<String, String> setting() {
        return job.recipe().setting();
    }

    public long seed() {
        return job.seed();
    }

    /** A measure; NaN if the run threw or did not record it. */
    public double get(String measure) {
        return measures.get(measure);
    }

    /** The last {@code Simulation.hash()}, as 16 hexadecimal digits; empty if the run threw. */
    public String hash() {
        return hash;
    }

    /** What the run threw, on one line. */
    public Optional<String> error() {
        return error.isEmpty() ? Optional.empty() : Optional.of(error);
    }

    /** The measures, the hash and the error. */
    List<String> cells() {
        return ImmutableList.<String>builder()
                .addAll(measures.cells())
                .add(hash, error)
                .build();
    }

    /** The inverse of {@link #cells}. */
    static Run of(Job job, List<String> cells) {
        List<String> names = job.recipe().measures();
        return new Run(job, Measures.of(names, cells), cells.get(names.size()), cells.get(names.size() + 1));
    }

    /** Such as {@code seed 7, caps.enemies=5}. */
    @Override
    public String toString() {
        return "seed " + seed() + (setting().isEmpty() ? "" : ", " + Recipe.label(setting()));
    }
}
