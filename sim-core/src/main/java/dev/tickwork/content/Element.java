package dev.tickwork.content;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An element of an XML file, or an object of a foreign JSON file. Immutable. {@link Node#attributes} reads its
 * attributes as checked values.
 *
 * @param text all that stands directly inside it, as written
 * @param place in XML, the line on which its opening tag ends
 */
public record Element(String name, List<Attribute> attributes, List<Element> children, String text, Place place) {
    /** The deepest nesting of XML elements. Newer JDKs stop at the same depth. */
    public static final int MAX_DEPTH = 100;

    public record Attribute(String name, String value, Place place) {}

    public Element {
        attributes = List.copyOf(attributes);
        children = List.copyOf(children);
    }

    /** Whether it has this name, in any letter case. */
    public boolean is(String wanted) {
        return name.equalsIgnoreCase(wanted);
    }

    /** The attribute of this name, in any letter case, or null. */
    public @Nullable Attribute attribute(String wanted) {
        return attributes.stream()
                .filter(given -> given.name.equalsIgnoreCase(wanted))
                .findFirst()
                .orElse(null);
    }

    /** The children that have any of these names, in any letter case, in the file's order. */
    public List<Element> children(String... names) {
        return children.stream()
                .filter(child -> Arrays.stream(names).anyMatch(child::is))
                .collect(Collectors.toList());
    }

    static Element of(String name, Value json) {
        List<Attribute> attributes = new ArrayList<>();
        List<Element> children = new ArrayList<>();
        if (json instanceof Value.Members object) {
            for (Value.Member member : object.members().values()) {
                if (member.value() instanceof Value.Scalar scalar) {
                    attributes.add(new Attribute(member.key(), scalar.text(), scalar.place()));
                } else {
                    addChildren(member.key(), member.value(), children);
                }
            }
        }
        return new Element(name, attributes, children, "", json.place());
    }

    private static void addChildren(String name, Value json, List<Element> children) {
        if (json instanceof Value.Members) {
            children.add(of(name, json));
        } else if (json instanceof Value.Items list) {
            StringBuilder text = new StringBuilder();
            for (Value item : list.items()) {
                if (item instanceof Value.Scalar scalar) {
                    text.append(text.length() == 0 ? "" : ",").append(scalar.text());
                } else {
                    addChildren(name, item, children);
                }
            }
            if (text.length() > 0) {
                children.add(new Element(name, List.of(), List.of(), text.toString(), list.place()));
            }
        }
    }
}
