package dev.tickwork.grid;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Element;
import dev.tickwork.content.Element.Attribute;
import dev.tickwork.content.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An element of one of Tiled's files, XML or JSON. Asking for a value that is missing or wrong throws. */
record TiledPart(Element element, ContentFile file) {
    /** No position, in pixels or tiles, lies further from 0. */
    static final int FAR = 1_000_000_000;

    private static final Pattern JSON_NAME = Pattern.compile("(?is).*\\.(json|tmj|tsj|tj)\\s*");

    static TiledPart read(ContentFile file) {
        return new TiledPart(
                JSON_NAME.matcher(file.name()).matches() ? file.json() : file.xml(TiledPart::tileAsCsv), file);
    }

    /** The oldest format has an element for each tile. Packed, it reads as CSV. */
    private static @Nullable String tileAsCsv(String parent, Element child) {
        if (!child.is("tile") || !(parent.equalsIgnoreCase("data") || parent.equalsIgnoreCase("chunk"))) {
            return null;
        }
        Attribute gid = child.attribute("gid");
        return gid == null ? "0," : gid.value() + ",";
    }

    /** Reads the file that an attribute names, which must be a "tileset" or a "template", as asked. */
    TiledPart follow(String key, String kind, Map<String, TiledPart> opened) {
        ContentFile named = file.follow(required(key));
        return opened.computeIfAbsent(named.name(), first -> read(named)).expect(kind);
    }

    TiledPart expect(String kind) {
        String found = element.name().isEmpty() ? text("type") : element.name();
        if (!found.isEmpty() && !found.equalsIgnoreCase(kind)) {
            throw fault("type", "expected a Tiled " + kind + ", but this file holds " + TextMaps.quote(found));
        }
        return this;
    }

    List<TiledPart> children(String... names) {
        return element.children(names).stream()
                .map(child -> new TiledPart(child, file))
                .collect(Collectors.toList());
    }

    boolean has(String key) {
        return element.attribute(key) != null;
    }

    /** Empty if it is absent. */
    String text(String key) {
        Attribute attribute = element.attribute(key);
        return attribute == null ? "" : attribute.value();
    }

    /** Tiled 1.9 writes "class", and versions before and after it write "type". */
    String type() {
        return (text("class").trim().isEmpty() ? text("type") : text("class")).trim();
    }

    long whole(String key, long min, long max) {
        double value = Decimals.parse(required(key).value());
        if (value >= min && value <= max && value == Math.rint(value)) {
            return (long) value;
        }
        throw wrong(key, "a whole number from " + min + " to " + max);
    }

    /** 0 if it is absent. */
    double number(String key) {
        double value = has(key) ? Decimals.parse(text(key)) : 0;
        if (Math.abs(value) <= FAR) {
            return value;
        }
        throw wrong(key, "a number within a billion of 0");
    }

    /** Its custom properties, by folded name. */
    Map<String, Attribute> properties() {
        Map<String, Attribute> found = new LinkedHashMap<>();
        addProperties("", found);
        return found;
    }

    private void addProperties(String prefix, Map<String, Attribute> found) {
        for (TiledPart holder : children("properties")) {
            // In JSON each item of the list is itself a property; in XML the properties are inside it.
            for (TiledPart property :
                    holder.element.attributes().isEmpty() ? holder.children("property") : List.of(holder)) {
                if (!property.has("name") || (property.element.is("properties") && !property.hasValue())) {
                    throw property.tooOld();
                }
                property.addProperty(prefix + property.text("name").trim(), found);
            }
        }
    }

    private boolean hasValue() {
        return has("value") || has("type") || !children("value").isEmpty();
    }

    private void addProperty(String name, Map<String, Attribute> found) {
        if (text("type").equals("class")) {
            addProperties(name + ".", found);
            element.children("value").forEach(value -> addMembers(name + ".", value, found));
        } else {
            found.put(
                    Names.fold(name),
                    new Attribute(name, has("value") ? text("value") : element.text(), element.place()));
        }
    }

    private static void addMembers(String prefix, Element object, Map<String, Attribute> found) {
        for (Attribute member : object.attributes()) {
            String name = prefix + member.name();
            found.put(Names.fold(name), new Attribute(name, member.value(), member.place()));
        }
        object.children().forEach(inner -> addMembers(prefix + inner.name() + ".", inner, found));
    }

    ContentException tooOld() {
        return fault(
                "",
                "each property needs a name and a value, as Tiled has written them since 1.2; open and save the file in Tiled");
    }

    /** A fault at an attribute, or at the element if it has no such attribute. */
    ContentException fault(String key, String message) {
        Attribute attribute = element.attribute(key);
        return new ContentException(attribute == null ? element.place() : attribute.place(), message);
    }

    private ContentException wrong(String key, String wanted) {
        return fault(key, "\"" + key + "\" must be " + wanted + ", got " + TextMaps.quote(text(key)));
    }

    private Attribute required(String key) {
        Attribute attribute = element.attribute(key);
        if (attribute == null) {
            throw fault(key, "\"" + key + "\" is missing here; is this a file that Tiled saved?");
        }
        return attribute;
    }
}
