package dev.tickwork.cli;

import com.google.common.base.Splitter;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.tools.sweep.Run;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the condition of a search, such as {@code alive == 0 and kills > 20}. */
final class SearchCondition {
    private static final Splitter AND = Splitter.onPattern("(?i)\\sand\\s|&&").trimResults();
    private static final Pattern COMPARISON = Pattern.compile("([^<>=!]+)(<=|>=|==|!=|<|>|=)([^<>=!]+)");

    private SearchCondition() {}

    static Predicate<Run> of(String text, List<String> measures) {
        return AND.splitToStream(text).map(part -> comparison(part, measures)).reduce(run -> true, Predicate::and);
    }

    private static Predicate<Run> comparison(String text, List<String> measures) {
        Matcher parts = COMPARISON.matcher(text);
        double bound = parts.matches() ? Decimals.parse(parts.group(3)) : Double.NaN;
        if (Double.isNaN(bound)) {
            throw new IllegalArgumentException(
                    "--where compares a measure with a number, as in 'alive == 0 and kills > 20'; got '" + text + "'");
        }
        String name = parts.group(1).strip();
        String measure = measures.stream()
                .filter(known -> Names.fold(known).equals(Names.fold(name)))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("--where: " + Names.unknown("measure", name, measures)));
        DoublePredicate holds = switch (parts.group(2)) {
            case "<" -> value -> value < bound;
            case "<=" -> value -> value <= bound;
            case ">" -> value -> value > bound;
            case ">=" -> value -> value >= bound;
            case "!=" -> value -> value != bound && !Double.isNaN(value);
            default -> value -> value == bound;
        };
        return run -> holds.test(run.get(measure));
    }
}
