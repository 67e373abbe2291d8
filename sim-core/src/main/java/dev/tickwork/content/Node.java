package dev.tickwork.content;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value of the content, as a plugin reads it: {@code node.get("speed").or(1).positive()}.
 *
 * <p>A wrong or missing value does not throw. It records a fault and yields a harmless stand-in, so that one load
 * reports everything. Keys that no reader asked for are reported too. Wherever an object or list is expected, the
 * name of a {@code .json} file may stand for it.
 */
public final class Node {
    private final Reading reading;
    private final @Nullable Node parent;
    private final String key;
    private final Place keyPlace;
    private final int depth;

    /** Topmost first; empty if the value is absent. */
    private final List<Layer> layers;

    /** Whether a null lies under the layers, hiding anything further down. */
    private final boolean hidesBase;

    private @Nullable List<Layer> opened;

    /** Set once this value has proved to be of the wrong shape, so that its missing parts are not reported too. */
    private boolean misshapen;

    Node(Reading reading, @Nullable Node parent, String key, Place keyPlace, List<Layer> layers) {
        this.reading = reading;
        this.parent = parent;
        this.key = key;
        this.keyPlace = keyPlace;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.misshapen = parent != null && parent.misshapen;
        int nullAt = 0;
        while (nullAt < layers.size() && !(layers.get(nullAt).value() instanceof Value.Nothing)) {
            nullAt++;
        }
        this.hidesBase = nullAt < layers.size();
        this.layers = hidesBase ? layers.subList(0, nullAt) : layers;
        reading.checkLimits(keyPlace, depth);
    }

    /** The layers as they were given, null included. */
    private List<Layer> written() {
        List<Layer> written = new ArrayList<>(layers);
        if (hidesBase) {
            written.add(new Layer(new Value.Nothing(keyPlace), Folder.none(), List.of()));
        }
        return written;
    }

    /** The key under which this value stands; for an item of a list, the key of the list. */
    public String key() {
        return key;
    }

    public Place place() {
        return layers.isEmpty() ? keyPlace : layers.get(0).value().place();
    }

    public boolean isPresent() {
        return !layers.isEmpty();
    }

    /** Whether this is a string, number or boolean. */
    public boolean isText() {
        return isPresent() && layers.get(0).value() instanceof Value.Scalar;
    }

    public boolean isList() {
        int decisive = firstThatIsNoObject(open());
        return decisive >= 0 && open().get(decisive).value() instanceof Value.Items;
    }

    /** Runs work whose reading of a key does not count as knowing it. Games use {@code Setup.review}. */
    public void review(Runnable work) {
        reading.isReviewing = true;
        work.run();
        reading.isReviewing = false;
    }

    /** Records that this value is wrong. Say how to mend it. */
    public void fault(String message) {
        reading.add(new Fault(place(), message));
    }

    /** Whether the content is being checked, not just loaded. Only then is a warning heard. */
    public boolean isBeingChecked() {
        return reading.review != null;
    }

    /** Tells a check that this value loads but can never work. Say how to mend it. */
    public void warn(String message) {
        if (reading.review != null) {
            reading.review.warn(place(), message);
        }
    }

    /** As {@link #warn}, for what a game's Java could put right. The game silences it by giving the check this name. */
    public void warnUnlessJavaUses(String name, String message) {
        if (reading.review != null) {
            reading.review.warnUnlessJavaUses(name, place(), message);
        }
    }

    Reading reading() {
        return reading;
    }

    /** The keys that lead here from the root. */
    List<String> path() {
        List<String> path = parent == null ? new ArrayList<>() : parent.path();
        path.add(key);
        return path;
    }

    /** This value, or the given one if it is absent. */
    public Node or(Object fallback) {
        reading.note(this, "default", fallback);
        return isPresent()
                ? this
                : new Node(
                        reading,
                        parent,
                        key,
                        keyPlace,
                        List.of(new Layer(Value.of(fallback, keyPlace), Folder.none(), List.of())));
    }

    /** This value laid over another: objects merge key by key, and anything else replaces. */
    public Node over(Node base) {
        return new Node(reading, parent, key, keyPlace, ImmutableList.copyOf(Iterables.concat(open(), base.open())));
    }

    /** This value as an object's key reads, for keys that name something. */
    public Node name() {
        return new Node(
                reading,
                parent,
                key,
                keyPlace,
                List.of(new Layer(new Value.Scalar(keyPlace, key), Folder.none(), List.of())));
    }

    /** A member of this object, which may be absent. */
    public Node get(String name) {
        reading.note(this, "key", name);
        return get(name, objects());
    }

    private Node get(String name, List<Layer> objects) {
        List<Layer> found = new ArrayList<>(0);
        String folded = Names.fold(name);
        Place place = place();
        for (Layer layer : objects) {
            Value.Members object = (Value.Members) layer.value();
            reading.ask(object, name, depth);
            Value.Member member = object.members().get(folded);
            if (member != null) {
                place = found.isEmpty() ? member.place() : place;
                found.add(layer.with(member.value()));
            }
        }
        return new Node(reading, this, name, place, found);
    }

    /** All members of this object, for objects whose keys are the designer's own names. None if it is absent. */
    public List<Node> members() {
        if (!isPresent()) {
            return new ArrayList<>();
        }
        // Each is sought only in the layers that hold it, since there may be an override for every one.
        record Holders(String name, List<Layer> layers) {}
        Map<String, Holders> byKey = new LinkedHashMap<>();
        for (Layer layer : Lists.reverse(objects())) {
            ((Value.Members) layer.value())
                    .members()
                    .forEach((folded, member) -> byKey.computeIfAbsent(
                                    folded, first -> new Holders(member.key(), new ArrayList<>(1)))
                            .layers
                            .add(0, layer));
        }
        return byKey.values().stream()
                .map(each -> get(each.name, each.layers))
                .filter(Node::isPresent)
                .collect(Collectors.toList());
    }

    /** The items of this list. None if it is absent; a lone string or number counts as a list of one. */
    public List<Node> items() {
        List<Layer> stack = open();
        int listAt = firstThatIsNoObject(stack);
        if (listAt < 0 || !(stack.get(listAt).value() instanceof Value.Items list)) {
            if (listAt != 0 && !stack.isEmpty()) {
                expected("a list in [ ]");
            }
            return listAt == 0 ? List.of(this) : List.of();
        }
        if (list.items() instanceof WholeNumbers packed) {
            new HeapShare(list.place().file()).take(packed.size());
        }
        // Objects above the list patch its items by position, as in: set entities.0.count.
        Node patches = new Node(reading, parent, key, keyPlace, stack.subList(0, listAt));
        List<Node> items = new ArrayList<>();
        int position = 0;
        for (Value item : list.items()) {
            List<Layer> layered = listAt == 0
                    ? new ArrayList<>()
                    : patches.get(Integer.toString(position++)).written();
            layered.add(stack.get(listAt).with(item));
            Node node = new Node(reading, this, key, item.place(), layered);
            if (node.isPresent() || item instanceof Value.Nothing) {
                items.add(node);
            }
        }
        return items;
    }

    /** The two ends of {@code [low, high]}; a lone number is both. */
    public List<Node> range() {
        List<Node> ends = isList() ? items() : List.of(this, this);
        if (ends.size() != 2 || ends.get(0).parsed() > ends.get(1).parsed()) {
            fault("\"" + key + "\" must be a number, or a range such as [3, 5] with the lower first");
            return ends.isEmpty() ? List.of(this, this) : List.of(ends.get(0), ends.get(0));
        }
        return ends;
    }

    public String text() {
        if (isPresent() && layers.get(0).value() instanceof Value.Scalar scalar) {
            return scalar.text();
        }
        expected("a string");
        return "";
    }

    public boolean flag() {
        reading.note(this, "type", "boolean");
        String word = isText() ? Names.fold(text()) : "";
        if (!word.equals("true") && !word.equals("false")) {
            expected("true or false");
        }
        return word.equals("true");
    }

    /** A whole number from min to max, both included. */
    public int integer(int min, int max) {
        reading.noteRange(this, "integer", min, max);
        double value = parsed();
        if (value >= min && value <= max && value == Math.rint(value)) {
            return (int) value;
        }
        expected("a whole number " + (max == Integer.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max));
        return Math.max(min, Math.min(max, 1));
    }

    public float number() {
        return number(-Float.MAX_VALUE, Float.MAX_VALUE);
    }

    /** A number from min to max, both included. */
    public float number(float min, float max) {
        return number(
                min,
                max,
                () -> "a number" + (min == -Float.MAX_VALUE ? "" : " from " + Decimals.format(min))
                        + (max == Float.MAX_VALUE ? "" : " up to " + Decimals.format(max)));
    }

    public float positive() {
        return number(Float.MIN_NORMAL, Float.MAX_VALUE, () -> "a number above 0");
    }

    public float notNegative() {
        return number(0, Float.MAX_VALUE, () -> "a number of at least 0");
    }

    private float number(float min, float max, Supplier<String> wanted) {
        reading.noteRange(this, "number", min, max);
        float value = (float) parsed();
        if (value >= min && value <= max) {
            return value;
        }
        expected(wanted.get());
        return Math.max(min, Math.min(max, 1));
    }

    /** The constant that this names; {@code OVER_TIME} is written {@code overTime}. */
    public <E extends Enum<E>> E oneOf(E[] constants) {
        Catalog<E> words = new Catalog<>(key);
        for (E constant : constants) {
            words.add(CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.name()), constant);
        }
        reading.note(this, "enum", words.names());
        E found = words.find(this);
        return found == null ? constants[0] : found;
    }

    /** This value as strings, lists and maps, all of which then counts as read. */
    public Object plain() {
        if (isText() || !isPresent()) {
            return text();
        }
        if (isList()) {
            return items().stream().map(Node::plain).collect(ImmutableList.toImmutableList());
        }
        return members().stream().collect(ImmutableMap.toImmutableMap(Node::key, Node::plain));
    }

    /** The object that Java gave for this value, if it gave one of this type. */
    public <T> @Nullable T given(Class<T> type) {
        return isPresent() && layers.get(0).value() instanceof Value.Given given && type.isInstance(given.object())
                ? type.cast(given.object())
                : null;
    }

    /** Parses the text file that this names, relative to the file it is written in. Null after a fault. */
    public <T> @Nullable T file(Function<TextFile, T> parser) {
        return withFile(file -> parser.apply(file.text()));
    }

    /** As {@link #file}, for a file that is XML or foreign JSON, or that names further files. */
    public <T> @Nullable T withFile(Function<ContentFile, T> reader) {
        return withFile(text(), reader);
    }

    /** As {@link #withFile(Function)}, for a string that holds a file's name and more. */
    public <T> @Nullable T withFile(String name, Function<ContentFile, T> reader) {
        try {
            return isText() ? reader.apply(reading.file(layers.get(0), name)) : null;
        } catch (ContentException e) {
            reading.addUnreadable(e);
            return null;
        }
    }

    /** What a JSON file holds, whatever its extension. The name is part of this string. Null after a fault. */
    public @Nullable Node json(String name) {
        return withFile(name, file -> new Node(reading, this, key, keyPlace, List.of(reading.include(file))));
    }

    /**
     * The attributes of an element, as an object within this value. Call it once for an element: attributes that are
     * not asked of the result are reported.
     *
     * @param file that holds the element; file names in the attributes are relative to it
     */
    public Node attributes(Element element, ContentFile file) {
        return new Node(
                reading, this, element.name(), element.place(), List.of(file.holding(reading.attributes(element))));
    }

    /** A map, list, string, number or boolean found in a foreign file, to be checked as any other value is. */
    public Node foreign(String name, Place place, Object value) {
        return new Node(
                reading, this, name, place, List.of(new Layer(Value.of(value, place), Folder.none(), List.of())));
    }

    private double parsed() {
        return isText() ? Decimals.parse(text()) : Double.NaN;
    }

    private void expected(String wanted) {
        if (isPresent()) {
            String found = isText()
                    ? "\"" + Ascii.truncate(text(), 40, "...") + "\""
                    : layers.get(0).value() instanceof Value.Items ? "a list" : "an object";
            fault("\"" + key + "\" must be " + wanted + ", got " + found);
        } else if (!misshapen) {
            fault("\"" + key + "\" is missing here; give " + wanted);
        }
    }

    /** The layers that merge into one object: those above the first that is anything else. */
    private List<Layer> objects() {
        List<Layer> stack = open();
        int end = firstThatIsNoObject(stack);
        if (end == 0) {
            expected("an object in { }");
            misshapen = true;
        }
        return end < 0 ? stack : stack.subList(0, end);
    }

    private static int firstThatIsNoObject(List<Layer> stack) {
        for (int i = 0; i < stack.size(); i++) {
            if (!(stack.get(i).value() instanceof Value.Members)) {
                return i;
            }
        }
        return -1;
    }

    /** The layers, with each JSON file's name replaced by what the file holds. */
    private List<Layer> open() {
        if (opened == null) {
            opened = new ArrayList<>(layers.size());
            for (Layer layer : layers) {
                try {
                    opened.add(
                            layer.value() instanceof Value.Scalar name
                                            && Names.fold(name.text()).endsWith(".json")
                                    ? reading.include(reading.file(layer, name.text()))
                                    : layer);
                } catch (ContentException e) {
                    reading.addUnreadable(e);
                    misshapen = true;
                }
            }
        }
        return opened;
    }
}
