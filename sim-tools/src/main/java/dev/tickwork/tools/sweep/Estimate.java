package dev.tickwork.tools.sweep;

import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The statistics of one measure under one setting. With no values, all are NaN; with one, the interval is.
 *
 * @param n how many runs recorded the measure
 * @param low the lower end of the mean's 95% confidence interval, by Student's t
 * @param high its upper end
 */
public record Estimate(int n, double mean, double median, double low, double high) {
    static Estimate of(double... values) {
        int n = values.length;
        if (n == 0) {
            return new Estimate(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
        }
        Stats stats = Stats.of(values);
        double margin = n == 1
                ? Double.NaN
                : TDistribution.of(n - 1).inverseCumulativeProbability(0.975) * Math.sqrt(stats.sampleVariance() / n);
        // A sum is exact for counts, which Guava's running mean is not.
        double mean = Arrays.stream(values).sum() / n;
        return new Estimate(n, mean, Quantiles.median().compute(values), mean - margin, mean + margin);
    }
}
