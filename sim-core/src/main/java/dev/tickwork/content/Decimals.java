package dev.tickwork.content;

import dev.tickwork.state.Digits;
import java.util.regex.Pattern;

/** Numbers to and from text, the same on every JDK and in every locale. */
public final class Decimals {
    /** A regular expression for a number with no sign. Games do not use it. */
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
        return Digits.of(value);
    }

    /** The fewest digits that read back as the same double. */
    public static String format(double value) {
        return Digits.of(value);
    }
}
