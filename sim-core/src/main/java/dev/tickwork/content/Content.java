package dev.tickwork.content;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's files and overrides, stacked so that later ones win. Immutable, and safe to share between threads.
 *
 * <p>A file that the content names is read the first time it is asked for and then kept, so that every simulation of
 * a scenario sees the same bytes.
 */
public final class Content {
    private record FileKey(ContentSource source, String name) {}

    /** Tells an editor which schema a file follows. It is no part of the content. */
    private static final String SCHEMA = "$schema";

    private final List<Layer> layers;
    private final Map<FileKey, TextFile> texts = new LinkedHashMap<>();
    private final Map<FileKey, Value> documents = new LinkedHashMap<>();
    private final Map<FileKey, Element> elements = new LinkedHashMap<>();

    /** The files that are layers. */
    private final Set<FileKey> roots = new LinkedHashSet<>();

    private Content(List<Layer> layers) {
        this.layers = layers;
    }

    public static Content empty() {
        return new Content(List.of(
                new Layer(new Value.Members(Place.of("scenario"), ImmutableMap.of()), Folder.none(), List.of())));
    }

    /** Content that is only the name of a file, so that a reader of such names can work outside a scenario. */
    public static Content naming(ContentSource source, String name) {
        Value value = new Value.Scalar(Place.of(source.describe(name)), name);
        return new Content(List.of(new Layer(value, new Folder(source, ""), List.of())));
    }

    /** This content with a JSON file laid over it. */
    public Content withFile(ContentSource source, String name) {
        Folder root = new Folder(source, "");
        String file = root.resolve(name);
        checkArgument(file != null, "\"%s\" is outside the content source", name);
        Content more = with(parse(TextFile.read(source, file)), root.holding(file));
        more.roots.add(new FileKey(source, file));
        return more;
    }

    /** This content with JSON text laid over it. */
    public Content withJson(TextFile json) {
        return with(parse(json), layers.get(0).folder());
    }

    /**
     * This content with one value replaced.
     *
     * @param path keys, or list positions from 0, with dots between
     * @param value a map, list, string, number or boolean; null removes; a string in brackets or braces is JSON
     */
    public Content with(String path, @Nullable Object value) {
        Place place = Place.of("set " + path);
        Object nested = value instanceof String text && text.trim().matches("(?s)[\\[{].*|null")
                ? JsonReader.read(new TextFile(place.file(), text))
                : Value.of(value, place);
        for (String key : Lists.reverse(Splitter.on('.').trimResults().splitToList(path))) {
            nested = ImmutableMap.of(key, nested);
        }
        return with(Value.of(nested, place), layers.get(0).folder());
    }

    /**
     * This content with an immutable object in place of a value, for a reader that asks {@link Node#given}.
     *
     * @param hash of all that the object holds, the same on every machine
     */
    public Content withGiven(String path, Object object, long hash) {
        return with(path, new Value.Given(Place.of("set " + path), object, hash));
    }

    private Content with(Value value, Folder folder) {
        Content more = new Content(ImmutableList.<Layer>builder()
                .add(new Layer(value, folder, List.of()))
                .addAll(layers)
                .build());
        more.roots.addAll(roots);
        return more;
    }

    /**
     * Hands the root to a reader, then reports all that it found wrong, and every key that it never asked for.
     *
     * @throws ContentException with all the faults
     */
    public <T> T read(Function<Node, T> reader) {
        return read(reader, new Reading(this, true, null));
    }

    /** As {@link #read}, for a reader that has passed it before. It is quicker, as it looks for no unknown keys. */
    public <T> T readAgain(Function<Node, T> reader) {
        return read(reader, new Reading(this, false, null));
    }

    /**
     * As {@link #read}, but returns the faults, and the reader's warnings with them.
     *
     * @param usedByJava names that are not to be warned of, since the game's code uses them
     */
    public Findings check(Function<Node, ?> reader, Collection<String> usedByJava) {
        return check(reader, new Review(usedByJava, null));
    }

    Findings check(Function<Node, ?> reader, Review review) {
        try {
            read(reader, new Reading(this, true, review));
            return new Findings(List.of(), review.finish());
        } catch (ContentException e) {
            // What is wrong need not be called unused as well.
            Set<Place> wrong = e.faults().stream()
                    .map(Fault::place)
                    .filter(place -> place.line() > 0)
                    .collect(Collectors.toSet());
            return new Findings(
                    e.faults(),
                    review.finish().stream()
                            .filter(warning -> !wrong.contains(warning.place()))
                            .collect(Collectors.toList()));
        }
    }

    private <T> T read(Function<Node, T> reader, Reading reading) {
        T result;
        try {
            result = reader.apply(
                    new Node(reading, null, "scenario", layers.get(0).value().place(), layers));
        } catch (ContentException fatal) {
            reading.addUnreadable(fatal);
            throw reading.failure();
        }
        reading.finish();
        return result;
    }

    /** A hash of the values and of every file read so far. Layout, line ends and comments in JSON do not count. */
    public synchronized long hash() {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        layers.forEach(layer -> Value.digest(layer.value(), hasher));
        documents.values().forEach(document -> Value.digest(document, hasher));
        texts.values().forEach(file -> hasher.putUnencodedChars(file.text().trim()));
        return hasher.hash().asLong();
    }

    /** A hash of the files that it has read, as they are now. One that cannot be read counts by its fault. */
    public long hashOfFilesNow() {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        for (FileKey file : files()) {
            try {
                hasher.putUnencodedChars(TextFile.read(file.source, file.name).text());
            } catch (ContentException unreadable) {
                hasher.putUnencodedChars(String.valueOf(unreadable.getMessage()));
            }
        }
        return hasher.hash().asLong();
    }

    private synchronized List<FileKey> files() {
        return ImmutableList.copyOf(Iterables.concat(roots, documents.keySet(), texts.keySet()));
    }

    synchronized TextFile text(ContentSource source, String name) {
        return texts.computeIfAbsent(new FileKey(source, name), key -> TextFile.read(source, name));
    }

    synchronized Element xml(ContentSource source, String name) {
        return elements.computeIfAbsent(new FileKey(source, name), key -> XmlReader.read(text(source, name), null));
    }

    synchronized Value document(ContentSource source, String name) {
        return documents.computeIfAbsent(new FileKey(source, name), key -> parse(TextFile.read(source, name)));
    }

    private static Value parse(TextFile json) {
        Value root = JsonReader.read(json);
        return root instanceof Value.Members object && object.members().containsKey(SCHEMA)
                ? new Value.Members(
                        object.place(),
                        ImmutableMap.copyOf(Maps.filterKeys(object.members(), key -> !key.equals(SCHEMA))))
                : root;
    }
}
