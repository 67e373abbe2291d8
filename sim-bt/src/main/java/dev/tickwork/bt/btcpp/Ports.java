package dev.tickwork.bt.btcpp;

import com.google.common.collect.Iterables;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Element;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The attributes of an element. Each is taken once, so that those which nothing honours can be reported. */
final class Ports {
    private final Element element;
    private final Map<String, String> left = new LinkedHashMap<>();
    private final List<String> asked = new ArrayList<>();

    Ports(Element element) {
        this.element = element;
        element.attributes().forEach(attribute -> left.put(attribute.name(), attribute.value()));
    }

    Place place() {
        return element.place();
    }

    /** The attribute of this name; in another letter case only if none has it exactly. */
    @Nullable
    String take(String name) {
        asked.add(name);
        return left.remove(left.containsKey(name) ? name : Iterables.find(left.keySet(), name::equalsIgnoreCase, name));
    }

    /** As {@link #take}, but null for a blank too, which is how Groot2 saves a port that was not filled in. */
    @Nullable
    String filled(String name) {
        String value = take(name);
        return value == null || value.trim().isEmpty() ? null : value.trim();
    }

    String or(String name, String fallback) {
        String value = filled(name);
        return value == null ? fallback : value;
    }

    String require(String name) {
        String value = take(name);
        if (value == null) {
            throw fault("<" + element.name() + "> needs the attribute \"" + name + "\"");
        }
        return value;
    }

    boolean flag(String name, boolean fallback) {
        return List.of("true", "1").contains(oneOf(name, String.valueOf(fallback), "true", "false", "1", "0"));
    }

    /** One of the choices, as it is spelt there. */
    String oneOf(String name, String fallback, String... choices) {
        String value = or(name, fallback);
        return Arrays.stream(choices)
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> fault(
                        "\"" + name + "\" must be one of " + String.join(", ", choices) + ", got \"" + value + "\""));
    }

    /** Takes all that are left, in the file's order. */
    Map<String, String> rest() {
        Map<String, String> rest = new LinkedHashMap<>(left);
        left.clear();
        return rest;
    }

    void checkAllTaken() {
        if (!left.isEmpty()) {
            throw unknown(left.keySet().iterator().next());
        }
    }

    ContentException unknown(String attribute) {
        return fault(Names.unknown("attribute", attribute, asked));
    }

    ContentException fault(String message) {
        return new ContentException(place(), message);
    }
}
