package dev.tickwork.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.tickwork.bt.Tree;
import dev.tickwork.content.Located;
import dev.tickwork.tools.JsonLine;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A tree in our JSON. Files are read as text throughout, so this gives numbers and booleans their types back. */
final class TreeJson {
    private static final Pattern SHORT_NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d{1,15})?");
    private static final ImmutableSet<String> LABELS = ImmutableSet.of("class", "name");

    private TreeJson() {}

    static String of(Tree tree) {
        return JsonLine.indented(typed(tree.asContent()));
    }

    /** Text becomes a number or boolean only if that is written the same way: {@code 007} stays text. */
    static Object typed(Object value) {
        if (value instanceof Located located) {
            return typed(located.value());
        }
        if (value instanceof Map<?, ?> map) {
            return Maps.transformEntries(
                    map,
                    (key, member) ->
                            LABELS.contains(key) && member instanceof String ? member : typed(requireNonNull(member)));
        }
        if (value instanceof List<?> list) {
            return Lists.transform(list, TreeJson::typed);
        }
        if (value.equals("true") || value.equals("false")) {
            return value.equals("true");
        }
        if (value instanceof String text && SHORT_NUMBER.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text);
            return number.toString().equals(text) ? number : text;
        }
        return value;
    }
}
