package dev.tickwork.content;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Reads XML into elements. No DTD ever takes effect, so nothing is fetched and no entity is expanded. It asks only for
 * SAX's standard settings, which Android's parser has too.
 */
final class XmlReader extends DefaultHandler2 {
    /** Declarations, comments and a document type that only names its DTD: all that may lead up to the root. */
    private static final Pattern PROLOG = Pattern.compile("(?s)(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^>\\[]*+>)*+");

    /** In an attribute's value: signs that XML forbids there, and that people type in conditions all the same. */
    private static final Pattern RAW = Pattern.compile("&&(?!amp;)|&(?!#?\\w++;)|<");

    private record Open(
            String name, List<Element.Attribute> attributes, List<Element> children, StringBuilder text, Place place) {}

    private final String file;
    private final ContentFile.@Nullable Packing packing;
    private final Deque<Open> open = new ArrayDeque<>();
    private final HeapShare share;
    private @Nullable Locator locator;
    private @Nullable Element root;

    private XmlReader(String file, ContentFile.@Nullable Packing packing) {
        this.file = file;
        this.packing = packing;
        this.share = new HeapShare(file);
    }

    static Element read(TextFile file, ContentFile.@Nullable Packing packing) {
        XmlReader handler = new XmlReader(file.name(), packing);
        try {
            XMLReader parser = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
            parser.setFeature("http://xml.org/sax/features/external-general-entities", false);
            parser.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", handler);
            parser.setContentHandler(handler);
            parser.setErrorHandler(handler);
            parser.parse(new InputSource(new StringReader(withEscapedAttributes(withBlankProlog(file)))));
        } catch (SAXParseException e) {
            throw new ContentException(
                    new Place(file.name(), Math.max(1, e.getLineNumber()), Math.max(0, e.getColumnNumber())),
                    "not valid XML: " + e.getMessage());
        } catch (SAXException | IOException e) {
            throw new ContentException(handler.here(), "not valid XML: " + e.getMessage());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("this platform has no SAX parser", e);
        }
        return requireNonNull(handler.root);
    }

    /** Spaces take the prolog's place, so that lines and columns stay as they were. */
    private static String withBlankProlog(TextFile file) {
        Matcher prolog = PROLOG.matcher(file.text());
        int end = prolog.lookingAt() ? prolog.end() : 0;
        if (end == file.text().length()) {
            throw new ContentException(Place.of(file.name()), "the file is empty; expected an XML element");
        }
        return CharMatcher.isNot('\n').replaceFrom(file.text().substring(0, end), ' ')
                + file.text().substring(end);
    }

    /** Lets {@code if="a < b && c"} load. Nothing outside the values of attributes changes. */
    private static String withEscapedAttributes(String xml) {
        StringBuilder escaped = new StringBuilder();
        Matcher raw = RAW.matcher(xml);
        int copied = 0;
        for (int at = xml.indexOf('<'); at >= 0; at = xml.indexOf('<', at + 1)) {
            if (xml.startsWith("<!", at) || xml.startsWith("<?", at)) {
                at = indexOrEnd(xml, xml.startsWith("<!--", at) ? "-->" : xml.startsWith("<![", at) ? "]]>" : ">", at);
                continue;
            }
            for (; at < xml.length() && xml.charAt(at) != '>'; at++) {
                char sign = xml.charAt(at);
                if (sign == '"' || sign == '\'') {
                    int end = indexOrEnd(xml, sign == '"' ? "\"" : "'", at + 1);
                    for (raw.region(at, end); raw.find(); copied = raw.end()) {
                        escaped.append(xml, copied, raw.start())
                                .append(raw.group().replace("&", "&amp;").replace("<", "&lt;"));
                    }
                    at = end;
                }
            }
        }
        return copied == 0 ? xml : escaped.append(xml, copied, xml.length()).toString();
    }

    private static int indexOrEnd(String text, String wanted, int from) {
        int index = text.indexOf(wanted, from);
        return index < 0 ? text.length() : index;
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startDTD(String name, String publicId, String systemId) {
        throw new ContentException(here(), "entities and other declarations are not read; remove the <!DOCTYPE ...>");
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes given) {
        Place place = here();
        if (open.size() == Element.MAX_DEPTH) {
            throw new ContentException(place, "nested deeper than the limit of " + Element.MAX_DEPTH);
        }
        List<Element.Attribute> attributes = new ArrayList<>();
        for (int i = 0; i < given.getLength(); i++) {
            attributes.add(new Element.Attribute(given.getQName(i), given.getValue(i), place));
        }
        open.push(new Open(name, attributes, new ArrayList<>(), new StringBuilder(), place));
    }

    @Override
    public void characters(char[] text, int start, int length) {
        open.element().text.append(text, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Open closed = open.pop();
        Element element = new Element(
                closed.name,
                closed.attributes,
                closed.children,
                closed.text.length() == 0 ? "" : closed.text.toString(),
                closed.place);
        Open parent = open.peek();
        if (parent == null) {
            root = element;
            return;
        }
        String packed = packing == null ? null : packing.asText(parent.name, element);
        if (packed == null) {
            share.take(1 + element.attributes().size());
            parent.children.add(element);
        } else {
            parent.text.append(packed);
        }
    }

    private Place here() {
        return new Place(file, locator == null ? 0 : Math.max(0, locator.getLineNumber()), 0);
    }
}
