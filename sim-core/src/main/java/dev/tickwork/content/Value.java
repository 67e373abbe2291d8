package dev.tickwork.content;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.hash.Hasher;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One immutable value as it was written. Readers see it through a {@link Node}. */
sealed interface Value {
    /** The deepest nesting of lists, objects and included files. */
    int MAX_DEPTH = 256;

    Place place();

    /** A string, number or boolean, kept as text: XML attributes and command lines do not tell them apart. */
    record Scalar(Place place, String text) implements Value {}

    /** An explicit null, which hides the value that it overrides. */
    record Nothing(Place place) implements Value {}

    /** An immutable object that Java gave in place of written content, and a hash of what it holds. */
    record Given(Place place, Object object, long hash) implements Value {}

    record Items(Place place, List<Value> items) implements Value {}

    /** An object, by folded key. Not a record, since readings tell objects apart by identity. */
    final class Members implements Value {
        private final Place place;
        private final Map<String, Member> members;

        Members(Place place, Map<String, Member> members) {
            this.place = place;
            this.members = members;
        }

        @Override
        public Place place() {
            return place;
        }

        Map<String, Member> members() {
            return members;
        }
    }

    record Member(String key, Place place, Value value) {}

    /** Converts maps, lists, strings, numbers, booleans and null. Keys are sorted, as a map's order may vary. */
    static Value of(@Nullable Object given, Place place) {
        if (given == null) {
            return new Nothing(place);
        }
        if (given instanceof Value value) {
            return value;
        }
        if (given instanceof Located located) {
            return of(located.value(), located.place());
        }
        if (given instanceof Definition definition) {
            return of(definition.asContent(), place);
        }
        if (given instanceof Map<?, ?> map) {
            Map<String, Member> members = new TreeMap<>();
            map.forEach((key, value) -> {
                Value converted = of(value, place);
                Member member = new Member(key.toString(), converted.place(), converted);
                checkArgument(
                        members.put(Names.fold(member.key), member) == null, "the key \"%s\" is given twice", key);
            });
            return new Members(place, members);
        }
        if (given instanceof List<?> list) {
            return new Items(place, list.stream().map(item -> of(item, place)).collect(Collectors.toList()));
        }
        if (given instanceof Float number) {
            return new Scalar(place, Decimals.format(number.floatValue()));
        }
        if (given instanceof Double number) {
            return new Scalar(place, Decimals.format(number.doubleValue()));
        }
        checkArgument(
                given instanceof CharSequence || given instanceof Number || given instanceof Boolean,
                "content is made of maps, lists, strings, numbers and booleans, got a %s",
                given.getClass().getName());
        return new Scalar(place, given.toString());
    }

    /** Feeds what a value means to a hash, leaving out where and how it was laid out. */
    static void digest(Value value, Hasher hasher) {
        if (value instanceof Scalar scalar) {
            hasher.putChar('s').putInt(scalar.text.length()).putUnencodedChars(scalar.text);
        } else if (value instanceof Items list) {
            hasher.putChar('[').putInt(list.items.size());
            list.items.forEach(item -> digest(item, hasher));
        } else if (value instanceof Members object) {
            hasher.putChar('{').putInt(object.members.size());
            object.members.forEach((key, member) ->
                    digest(member.value, hasher.putInt(key.length()).putUnencodedChars(key)));
        } else if (value instanceof Given given) {
            hasher.putChar('g').putLong(given.hash);
        } else {
            hasher.putChar('0');
        }
    }
}
