package dev.tickwork.bt.xml;

import com.google.common.base.CharMatcher;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.foreign.NodeCount;
import dev.tickwork.content.Content;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Element;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads a tree whose elements are nodes, and whose attributes are their parameters. */
public final class XmlTreeReader {
    private final NodeCount count = new NodeCount();

    private XmlTreeReader() {}

    public static Tree read(Element root) {
        return new XmlTreeReader().node(root, 0);
    }

    private Tree node(Element element, int depth) {
        count.add(element.place(), depth);
        refuseText(element);
        List<Tree> children = new ArrayList<>();
        Map<String, Tree> subtrees = new LinkedHashMap<>();
        Set<String> names = new TreeSet<>();
        for (Element child : element.children()) {
            if (child.is("subtrees")) {
                addSubtrees(child, subtrees, names);
            } else {
                children.add(node(child, depth + 1));
            }
        }
        String type = type(element);
        Element.Attribute name = element.attribute("name");
        return new Tree(
                type, name == null ? type : name.value(), children, parameters(element), subtrees, element.place());
    }

    private static String type(Element element) {
        Element.Attribute given = element.attribute("class");
        if (element.is("is") || element.is("do")) {
            if (given == null || given.value().trim().isEmpty()) {
                throw new ContentException(
                        element.place(), "<" + element.name() + "> needs the name of a leaf, as in class=\"Wander\"");
            }
            return given.value().trim();
        }
        if (given != null) {
            throw new ContentException(
                    element.place(), "only <is> and <do> take a class; remove it from <" + element.name() + ">");
        }
        return element.is("select") ? "Selector" : element.is("sequence") ? "Sequence" : element.name();
    }

    private static Map<String, Located> parameters(Element element) {
        Map<String, Located> parameters = new LinkedHashMap<>();
        Set<String> seen = new TreeSet<>();
        for (Element.Attribute attribute : element.attributes()) {
            String key = Names.fold(attribute.name());
            if (!seen.add(key)) {
                throw new ContentException(
                        attribute.place(), "\"" + attribute.name() + "\" is given twice; remove one");
            }
            if (key.equals("children") || key.equals("subtrees")) {
                throw new ContentException(attribute.place(), "write " + key + " as elements, not as an attribute");
            }
            if (!key.matches("class|name|xmlns(:.*)?|xsi:.*")) {
                parameters.put(attribute.name(), new Located(value(attribute), attribute.place()));
            }
        }
        return parameters;
    }

    private static Object value(Element.Attribute attribute) {
        if (!attribute.value().trim().matches("(?s)[\\[{].*")) {
            return attribute.value();
        }
        try {
            return Content.empty()
                    .with("value", attribute.value())
                    .read(root -> root.get("value").plain());
        } catch (ContentException e) {
            throw new ContentException(
                    attribute.place(),
                    "in \"" + attribute.name() + "\": " + e.faults().get(0).message());
        }
    }

    private static void addSubtrees(Element list, Map<String, Tree> subtrees, Set<String> names) {
        refuseText(list);
        if (!list.attributes().isEmpty()) {
            throw new ContentException(list.place(), "<subtrees> takes no attributes; name each tree inside it");
        }

        for (Element root : list.children()) {
            Element.Attribute name = root.attribute("name");
            if (name == null || !names.add(Names.fold(name.value()))) {
                throw new ContentException(root.place(), "each tree in <subtrees> needs a name of its own");
            }
            subtrees.put(name.value().trim(), read(root));
        }
    }

    private static void refuseText(Element element) {
        if (!CharMatcher.whitespace().matchesAllOf(element.text())) {
            throw new ContentException(
                    element.place(),
                    "<" + element.name() + "> holds text, which means nothing here; make it an attribute or a comment");
        }
    }
}
