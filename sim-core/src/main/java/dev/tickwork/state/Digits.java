package dev.tickwork.state;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;

/** The fewest digits that read back as the same number, on every JDK. Games use {@code Decimals}. */
public final class Digits {
    private Digits() {}

    public static String of(float value) {
        return shortest(value, digits -> Float.parseFloat(digits) == value);
    }

    public static String of(double value) {
        return shortest(value, digits -> Double.parseDouble(digits) == value);
    }

    private static String shortest(double value, Predicate<String> readsBack) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
        }
        // Every whole number in this range is a float, so none of its digits can be spared.
        if (value == (int) value && Math.abs(value) < 1 << 24) {
            return Integer.toString((int) value);
        }
        BigDecimal exact = new BigDecimal(value);
        for (int precision = 1; ; precision++) {
            String digits =
                    exact.round(new MathContext(precision)).stripTrailingZeros().toPlainString();
            if (readsBack.test(digits)) {
                return digits;
            }
        }
    }
}
