package dev.tickwork.bt.btcpp;

import com.google.common.xml.XmlEscapers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** An XML element that is being built. */
final class Tag {
    /** Letters that every XML parser takes in a name, whichever edition of the standard it follows. */
    private static final String LETTERS = "A-Za-zÀ-ÖØ-öø-ıΑ-ΡΣ-ώА-яぁ-ゔァ-ヺ一-龥가-힣";

    static final Pattern NAME = Pattern.compile("[_" + LETTERS + "][-\\w" + LETTERS + "]*");

    private final String name;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<Tag> children = new ArrayList<>();

    Tag(String name) {
        this.name = name;
    }

    Tag with(String attribute, String value) {
        attributes.put(attribute, value);
        return this;
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    Tag add(Tag child) {
        children.add(child);
        return this;
    }

    String asDocument() {
        StringBuilder text = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        write(text, "");
        return text.toString();
    }

    private void write(StringBuilder text, String indent) {
        text.append(indent).append('<').append(name);
        attributes.forEach((attribute, value) -> text.append(' ')
                .append(attribute)
                .append("=\"")
                .append(XmlEscapers.xmlAttributeEscaper().escape(value))
                .append('"'));
        if (children.isEmpty()) {
            text.append("/>\n");
            return;
        }
        text.append(">\n");
        children.forEach(child -> child.write(text, indent + "  "));
        text.append(indent).append("</").append(name).append(">\n");
    }
}
