package dev.tickwork.content;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Things of one kind by name, in the order they were added. Names match as {@link Names#fold} has it. */
public final class Catalog<T> {
    private final String kind;
    private final List<String> names = new ArrayList<>();
    private final List<T> values = new ArrayList<>();

    /** Holds each name as written and as folded, so that the usual look-up folds nothing. */
    private final Map<String, T> byName = new LinkedHashMap<>();

    /** By folded name. Null unless the content is being checked. */
    private @Nullable Map<String, Review.Defined> watched;

    /** Takes what messages call one of the things, such as "prefab". */
    public Catalog(String kind) {
        this.kind = kind;
    }

    /** Adds a thing under a name that is not yet taken, and returns it. */
    public T add(String name, T value) {
        checkArgument(find(name) == null, "there is already a %s named \"%s\"", kind, name);
        names.add(name);
        values.add(value);
        byName.put(name, value);
        byName.put(Names.fold(name), value);
        return value;
    }

    /** Adds a thing, in place of any that has this name. */
    public void put(String name, T value) {
        String folded = Names.fold(name);
        int index = byName.containsKey(folded)
                ? Iterables.indexOf(names, known -> Names.fold(known).equals(folded))
                : -1;
        if (index < 0) {
            add(name, value);
        } else {
            values.set(index, value);
            byName.put(names.get(index), value);
            byName.put(folded, value);
        }
    }

    /** Has a check warn of a name that the content defines, unless it is sought from now on in a catalog so told. */
    public void warnIfUnused(Node name) {
        Review review = name.reading().review;
        if (review != null) {
            watched = watched == null ? new LinkedHashMap<>() : watched;
            watched.put(Names.fold(name.text()), review.define(kind, name.place(), name.text()));
        }
    }

    public @Nullable T find(String name) {
        Review.Defined defined = watched == null ? null : watched.get(Names.fold(name));
        if (defined != null) {
            defined.isUsed = true;
        }
        T value = byName.get(name);
        return value != null ? value : byName.get(Names.fold(name));
    }

    /** The thing that content names; null, with a fault recorded, if there is none. */
    public @Nullable T find(Node name) {
        String text = name.text();
        T value = find(text);
        if (value == null && name.isText()) {
            name.fault(unknown(text));
        }
        return value;
    }

    /** The thing that Java code names; an unknown name throws, with the nearest match. */
    public T get(String name) {
        T value = find(name);
        if (value == null) {
            throw new IllegalArgumentException(unknown(name));
        }
        return value;
    }

    /** What to tell someone who asked for a name that is not here. */
    public String unknown(String name) {
        return Names.unknown(kind, name, names);
    }

    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    public List<T> all() {
        return Collections.unmodifiableList(values);
    }
}
