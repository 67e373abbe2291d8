package dev.tickwork.tools.sweep;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import java.util.Arrays;
import java.util.List;

/** Takes the numbers of one run. A measure that is never recorded is an empty cell, and counts in no statistic. */
public final class Measures {
    static final String TICKS = "ticks";

    private final List<String> names;
    private final double[] values;

    Measures(List<String> names) {
        this.names = names;
        this.values = new double[names.size()];
        Arrays.fill(values, Double.NaN);
    }

    /** Records a finite number under one of the {@link Experiment#measures}. */
    public void record(String name, double value) {
        checkArgument(Double.isFinite(value), "the measure \"%s\" must be finite, got %s", name, value);
        values[position(names, name)] = value;
    }

    /** Records 1 or 0, so that the mean is the share of runs in which it held. */
    public void record(String name, boolean value) {
        record(name, value ? 1 : 0);
    }

    double get(String name) {
        return values[position(names, name)];
    }

    private static int position(List<String> names, String name) {
        int position = names.indexOf(name);
        if (position < 0) {
            throw new IllegalArgumentException(Names.unknown("measure", name, names));
        }
        return position;
    }

    /** As text, with an empty string for each that was not recorded. */
    List<String> cells() {
        return Arrays.stream(values)
                .mapToObj(value -> Double.isNaN(value) ? "" : Decimals.format(value))
                .toList();
    }

    /** The inverse of {@link #cells}. What spells no number counts as not recorded. */
    static Measures of(List<String> names, List<String> cells) {
        Measures measures = new Measures(names);
        Arrays.setAll(measures.values, i -> Decimals.parse(cells.get(i)));
        return measures;
    }
}
