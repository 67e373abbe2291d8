package dev.tickwork.tools.sweep;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out summaries as text. */
final class Table {
    private static final int DIGITS = 4;

    private Table() {}

    static String of(List<Summary> summaries) {
        List<String> heading = new ArrayList<>(List.of("measure"));
        heading.addAll(summaries.get(0).setting().keySet());
        heading.addAll(List.of("n", "errors", "mean", "median", "95% low", "95% high"));
        List<List<String>> rows = new ArrayList<>(List.of(heading));
        for (String measure : summaries.get(0).measures().keySet()) {
            for (int i = 0; i < summaries.size(); i++) {
                rows.add(row(
                        i == 0 ? measure : "",
                        summaries.get(i),
                        summaries.get(i).get(measure)));
            }
        }
        StringBuilder format = new StringBuilder();
        for (int i = 0; i < heading.size(); i++) {
            int column = i;
            int width = rows.stream()
                    .mapToInt(row -> row.get(column).length())
                    .max()
                    .orElseThrow();
            format.append(column == 0 ? "%-" : "  %").append(Math.max(1, width)).append('s');
        }
        return rows.stream()
                .map(row -> String.format(format.toString(), row.toArray()))
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static List<String> row(String title, Summary summary, Estimate estimate) {
        List<String> row = new ArrayList<>(List.of(title));
        row.addAll(summary.setting().values());
        row.add(Integer.toString(estimate.n()));
        row.add(Integer.toString(summary.errors()));
        Stream.of(estimate.mean(), estimate.median(), estimate.low(), estimate.high())
                .forEach(value -> row.add(rounded(value)));
        return row;
    }

    /** To four significant digits, but never coarser than a whole number. */
    private static String rounded(double value) {
        if (!Double.isFinite(value)) {
            return "-";
        }
        BigDecimal exact = new BigDecimal(value);
        int digits = Math.max(DIGITS, exact.precision() - exact.scale());
        return exact.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }
}
