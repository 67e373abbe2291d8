package dev.tickwork.bench;

import dev.tickwork.content.Decimals;
import dev.tickwork.tools.JsonLine;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A line of results.
 *
 * @param ratio above 1 when we are ahead
 * @param extras further fields to print, such as the quality of each side's answers
 * @param faults the ways in which our side did the job worse, each of which voids the ratio
 */
record Comparison(
        String name,
        double ours,
        double peer,
        String unit,
        double ratio,
        Map<String, Object> extras,
        List<String> faults) {
    private static final String COLUMNS = "%-28s %12s %12s  %-14s %8s";
    static final String HEADING = String.format(Locale.ROOT, COLUMNS, "case", "ours", "peer", "unit", "ratio");

    /** Compares figures of which more is better. */
    static Comparison ofRates(String name, double ours, double peer, String unit) {
        return new Comparison(name, ours, peer, unit, ours / peer, Map.of(), List.of());
    }

    /** Holds a figure of which less is better to a limit, which takes the peer's place. */
    static Comparison ofLimit(String name, double ours, double limit, String unit) {
        return new Comparison(name, ours, limit, unit, limit / ours, Map.of(), List.of());
    }

    /** This line with one more field. */
    Comparison with(String field, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(extras);
        more.put(field, value);
        return new Comparison(name, ours, peer, unit, ratio, more, faults);
    }

    /** This line with a measure of each side's work, as the fields {@code oursMEASURE} and {@code peerMEASURE}. */
    Comparison withBoth(String measure, double ourValue, double peerValue) {
        return with("ours" + measure, rounded(ourValue)).with("peer" + measure, rounded(peerValue));
    }

    /** This line, with a fault unless the condition holds. */
    Comparison require(boolean holds, String fault) {
        List<String> more = Stream.concat(faults.stream(), Stream.of(fault)).toList();
        return holds ? this : new Comparison(name, ours, peer, unit, ratio, extras, more);
    }

    String asJson() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("case", name);
        fields.put("ours", rounded(ours));
        fields.put("peer", rounded(peer));
        fields.put("unit", unit);
        fields.put("ratio", rounded(ratio));
        fields.putAll(extras);
        return JsonLine.of(fields);
    }

    String asRow() {
        StringBuilder row = new StringBuilder(
                String.format(Locale.ROOT, COLUMNS, name, figure(ours), figure(peer), unit, figure(ratio)));
        extras.forEach(
                (field, value) -> row.append("  ").append(field).append('=').append(value));
        return row.toString();
    }

    /** A measurement, without the digits that are only noise. */
    static String figure(double value) {
        return Double.isFinite(value) ? Decimals.format(rounded(value)) : "-";
    }

    static double rounded(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(4)).doubleValue()
                : value;
    }
}
