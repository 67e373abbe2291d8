package dev.tickwork.content;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Numbers to and from text, the same on every JDK and in every locale. */
public final class Decimals {
    /** A regular expression for a number with no sign. */
    public static final String UNSIGNED = "(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?";

    private static final Pattern NUMBER = Pattern.compile("[-+]?" + UNSIGNED);

    private Decimals() {}

    /** The number that the text spells, or NaN if it spells none. */
    public static double parse(String text) {
        String bare = text.trim();
        return NUMBER.matcher(bare).matches() ? Double.parseDouble(bare) : Double.NaN;
    }

    /** The fewest digits that read back as the same float. */
    public static String format(float value) {
        return shortest(value, digits -> Float.parseFloat(digits) == value);
    }

    /** The fewest digits that read back as the same double. */
    public static String format(double value) {
        return shortest(value, digits -> Double.parseDouble(digits) == value);
    }

    private static String shortest(double value, Predicate<String> readsBack) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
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
