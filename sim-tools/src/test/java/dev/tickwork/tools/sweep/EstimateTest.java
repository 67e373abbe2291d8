package dev.tickwork.tools.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
    /** Student's sleep data of 1908: the gain of one drug over the other, whose interval is 0.7001 to 2.4599. */
    @Test
    void matchesThePublishedIntervalOfStudentsSleepData() {
        Estimate estimate = Estimate.of(1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4);

        assertThat(estimate.n()).isEqualTo(10);
        assertThat(estimate.mean()).isCloseTo(1.58, within(1e-12));
        assertThat(estimate.median()).isEqualTo(1.3);
        assertThat(estimate.low()).isCloseTo(0.7001, within(1e-4));
        assertThat(estimate.high()).isCloseTo(2.4599, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"2, 12.706", "3, 4.303", "6, 2.571", "31, 2.042", "101, 1.984"})
    void usesTheTabulatedCriticalValues(int n, double critical) {
        // For 0 to n - 1, the variance of the mean is (n + 1) / 12.
        Estimate estimate = Estimate.of(IntStream.range(0, n).asDoubleStream().toArray());

        assertThat((estimate.high() - estimate.mean()) / Math.sqrt((n + 1) / 12.0))
                .isCloseTo(critical, within(5e-4));
    }

    @Test
    void claimsNothingThatTooFewValuesCannotTell() {
        assertThat(Estimate.of(4)).isEqualTo(new Estimate(1, 4, 4, Double.NaN, Double.NaN));
        assertThat(Estimate.of().mean()).isNaN();
    }
}
