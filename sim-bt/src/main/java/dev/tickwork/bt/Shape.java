package dev.tickwork.bt;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a saved agent's place in a tree depends on. Tuning a number or an expression leaves it as it is. */
final class Shape {
    private static final ImmutableSet<String> EXPRESSIONS = ImmutableSet.of("if", "do");

    private Shape() {}

    /** Of one node, without its children's. */
    static String of(Tree node) {
        return Names.fold(node.type()) + "/" + node.children().size()
                + describe(Maps.filterKeys(node.parameters(), key -> !EXPRESSIONS.contains(Names.fold(key))));
    }

    /** Empty for a number, so that giving one where there was a default changes nothing either. */
    private static String describe(@Nullable Object value) {
        if (value instanceof Located located) {
            return describe(located.value());
        }
        if (value instanceof List<?> items) {
            return items.stream().map(Shape::describe).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Map<?, ?> members) {
            Map<String, String> sorted = new TreeMap<>();
            members.forEach((key, member) -> sorted.put(Names.fold(key.toString()), describe(member)));
            sorted.values().removeIf(String::isEmpty);
            return sorted.toString();
        }
        String text = String.valueOf(value);
        return Double.isNaN(Decimals.parse(text)) ? Names.fold(text) : "";
    }
}
