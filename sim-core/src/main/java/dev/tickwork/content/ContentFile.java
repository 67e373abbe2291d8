package dev.tickwork.content;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A file in a foreign format, which may name further files within the allowed folder. Nothing is read until it is
 * asked for. In a scenario, all that is read counts in the content hash.
 */
public final class ContentFile {
    /** Keeps a long run of small XML elements from costing objects. */
    @FunctionalInterface
    public interface Packing {
        /** What to add to the parent's text in place of this child, or null to keep the child. */
        @Nullable
        String asText(String parent, Element child);
    }

    private final Content content;
    private final ContentSource source;
    private final String name;

    /** The files that were opened on the way here, outermost first, and this one. */
    private final List<String> chain;

    /** Null for a file that the caller chose. */
    private final @Nullable Place namedAt;

    private ContentFile(Content content, ContentSource source, List<String> chain, @Nullable Place namedAt) {
        this.content = content;
        this.source = source;
        this.name = chain.get(chain.size() - 1);
        this.chain = chain;
        this.namedAt = namedAt;
    }

    /** A file that may name any other file of its source. */
    public static ContentFile of(ContentSource source, String name) {
        String file = new Folder(source, "").resolve(name);
        checkArgument(file != null, "\"%s\" is outside the content source", name);
        return new ContentFile(Content.empty(), source, List.of(file), null);
    }

    /** A file that may name others in and below its own folder, or a folder. It may itself be a link to anywhere. */
    public static ContentFile of(Path file) {
        if (Files.isDirectory(file)) {
            return of(ContentSource.folder(file), "");
        }
        ContentSource beside = ContentSource.folder(file.resolveSibling(""));
        String own = String.valueOf(file.getFileName());
        ContentSource source = new ContentSource() {
            @Override
            public InputStream open(String name) throws IOException {
                return name.equals(own) ? Files.newInputStream(file) : beside.open(name);
            }

            @Override
            public List<String> list(String folder) throws IOException {
                return beside.list(folder);
            }

            @Override
            public String describe(String name) {
                return beside.describe(name);
            }
        };
        return new ContentFile(Content.empty(), source, List.of(own), null);
    }

    static ContentFile named(Content content, Layer naming, String name) {
        Place place = naming.value().place();
        String file = naming.folder().resolve(name);
        if (file == null) {
            throw new ContentException(
                    place,
                    "\"" + name + "\" is outside the content folder; move the file in and give its relative name,"
                            + " or allow a wider content folder");
        }
        List<String> chain = ImmutableList.<String>builder()
                .addAll(naming.includes())
                .add(file)
                .build();
        if (naming.includes().contains(file)) {
            throw new ContentException(place, "a file includes itself: " + String.join(" -> ", chain));
        }
        return new ContentFile(content, naming.folder().source(), chain, place);
    }

    /** Its name within the allowed folder. */
    public String name() {
        return name;
    }

    /** The file that an attribute of this one names. Throws if that lies outside the folder, or leads in a circle. */
    public ContentFile follow(Element.Attribute link) {
        return named(content, holding(new Value.Nothing(link.place())), link.value());
    }

    /** As {@link #follow}, for a name that is relative to this file's folder or else to the nearest above it. */
    public ContentFile followUpward(Element.Attribute link) {
        Folder folder = new Folder(source, "").holding(name);
        for (String tried = link.value().trim(); folder.resolve(tried) != null; tried = "../" + tried) {
            ContentFile file = follow(new Element.Attribute(link.name(), tried, link.place()));
            if (file.exists()) {
                return file;
            }
        }
        return follow(link);
    }

    private boolean exists() {
        try {
            Folder.open(source, name).close();
            return true;
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    public TextFile text() {
        return read(content::text);
    }

    /**
     * The files in and below this folder or {@code .zip}, by their names within it, sorted. It may hold 10,000 entries
     * and 32 MB.
     */
    public Map<String, TextFile> texts(Predicate<String> isWanted) {
        Folder folder = Names.fold(name).endsWith(".zip")
                ? new Folder(new Archive(source, name), "")
                : new Folder(source, name);
        return read((from, file) -> folder.texts(content, isWanted));
    }

    /** The root element. A scenario parses the file once, however many simulations it starts. */
    public Element xml() {
        return read(content::xml);
    }

    /** The root element, parsed anew with some elements packed into text. */
    public Element xml(Packing packing) {
        return XmlReader.read(text(), packing);
    }

    /**
     * The root object, as an element with no name. A string, number or boolean becomes an attribute. An object, alone
     * or in a list, becomes a child named by its key. A list of numbers becomes one child, with commas in its text.
     */
    public Element json() {
        return Element.of("", document());
    }

    Value document() {
        return read(content::document);
    }

    /** A value as written in this file. */
    Layer holding(Value value) {
        return new Layer(value, new Folder(source, "").holding(name), chain);
    }

    private <T> T read(BiFunction<ContentSource, String, T> reader) {
        try {
            return reader.apply(source, name);
        } catch (ContentException e) {
            // A fault with no line is about the whole file, and is mended where the file is named.
            Fault first = e.faults().get(0);
            throw first.place().line() > 0 || namedAt == null || namedAt.equals(first.place())
                    ? e
                    : new ContentException(namedAt, first.toString());
        }
    }
}
