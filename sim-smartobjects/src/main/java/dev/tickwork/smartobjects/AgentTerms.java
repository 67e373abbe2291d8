package dev.tickwork.smartobjects;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the part of an interaction's condition that is about the agent alone, and so fails for all objects or none. */
final class AgentTerms {
    /** What makes an expression's value differ from one object to the next. */
    private static final Pattern VARIES = Pattern.compile("(?i)\\b(object|other|random|chance)\\b");

    private AgentTerms() {}

    /** Those of the terms joined by {@code &&} that do not vary, joined again; empty if there are none. */
    static String ofTheAgent(String condition) {
        List<String> terms = new ArrayList<>();
        int depth = 0;
        int start = 0;
        char quote = 0;
        for (int at = 0; at < condition.length(); at++) {
            char sign = condition.charAt(at);
            if (quote != 0 || sign == '\'' || sign == '"') {
                quote = quote == 0 ? sign : quote == sign ? 0 : quote;
            } else if (sign == '(' || sign == ')') {
                depth += sign == '(' ? 1 : -1;
            } else if (depth == 0 && "|?;".indexOf(sign) >= 0) {
                return "";
            } else if (depth == 0 && condition.startsWith("&&", at)) {
                terms.add(condition.substring(start, at));
                start = at + 2;
            }
        }
        terms.add(condition.substring(start));
        return terms.stream().filter(term -> !VARIES.matcher(term).find()).collect(Collectors.joining("&&"));
    }
}
