package dev.tickwork.content;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** One pass over the content: the faults found so far, and which keys of each object were asked for. */
final class Reading {
    private static final int MAX_FAULTS = 100;

    /** A file may be included many times over, so the size of the files does not bound the work. */
    private static final int MAX_INCLUDED_VALUES = 2_000_000;

    private record Visit(Value.Members object, Set<String> asked, boolean isRoot) {}

    private final Content content;
    private final Set<Fault> faults = new LinkedHashSet<>();
    private final Map<Value.Members, Visit> visits = new LinkedHashMap<>();
    private int includedValues;

    Reading(Content content) {
        this.content = content;
    }

    void add(Fault fault) {
        if (faults.size() < MAX_FAULTS) {
            faults.add(fault);
        }
    }

    /** Notes that a reader knows this key of this object. */
    void ask(Value.Members object, String key, boolean isRoot) {
        visits.computeIfAbsent(object, first -> new Visit(object, new LinkedHashSet<>(), isRoot))
                .asked
                .add(key);
    }

    /** The text file that a scalar names. */
    TextFile text(Layer naming, String name) {
        return open(naming, name, content::text);
    }

    /** The JSON file that a scalar names, to stand in its place. */
    Layer include(Layer naming, String name) {
        return open(naming, name, (source, file) -> {
            List<String> chain = ImmutableList.<String>builder()
                    .addAll(naming.includes())
                    .add(file)
                    .build();
            if (naming.includes().contains(file)) {
                throw new ContentException(
                        naming.value().place(), "a file includes itself: " + String.join(" -> ", chain));
            }
            Value document = content.document(source, file);
            includedValues += size(document);
            return new Layer(document, naming.folder().holding(file), chain);
        });
    }

    /** Stops a reading that has outgrown the limits, which a recorded fault would not do. */
    void checkLimits(Place place, int depth) {
        if (depth > Value.MAX_DEPTH) {
            throw new ContentException(place, "nested deeper than the limit of " + Value.MAX_DEPTH);
        }
        if (includedValues > MAX_INCLUDED_VALUES) {
            throw new ContentException(
                    place, "the included files add up to more than the limit of " + MAX_INCLUDED_VALUES + " values");
        }
    }

    private static int size(Value value) {
        if (value instanceof Value.Items list) {
            return 1 + list.items().stream().mapToInt(Reading::size).sum();
        }
        return value instanceof Value.Members object
                ? 1
                        + object.members().values().stream()
                                .mapToInt(member -> size(member.value()))
                                .sum()
                : 1;
    }

    private <T> T open(Layer naming, String name, BiFunction<ContentSource, String, T> reader) {
        Place place = naming.value().place();
        String file = naming.folder().resolve(name);
        if (file == null) {
            throw new ContentException(
                    place,
                    "\"" + name + "\" is outside the content folder; move the file in and give its relative name");
        }
        try {
            return reader.apply(naming.folder().source(), file);
        } catch (ContentException e) {
            // A fault with no line is about the whole file, and is mended where the file is named.
            Fault first = e.faults().get(0);
            throw first.place().line() > 0 || first.place().equals(place)
                    ? e
                    : new ContentException(place, first.toString());
        }
    }

    void finish() {
        visits.values().forEach(this::reportUnknownKeys);
        if (!faults.isEmpty()) {
            throw failure();
        }
    }

    private void reportUnknownKeys(Visit visit) {
        Set<String> known = visit.asked.stream().map(Names::fold).collect(Collectors.toSet());
        visit.object.members().forEach((key, member) -> {
            if (!known.contains(key) && faults.size() < MAX_FAULTS) {
                String message = visit.isRoot && Names.nearest(key, visit.asked) == null
                        ? "no plugin in use reads the section \"" + member.key()
                                + "\"; add its plugin with Scenario.Builder.use, or remove it"
                        : Names.unknown("key", member.key(), visit.asked);
                add(new Fault(member.place(), message));
            }
        });
    }

    ContentException failure() {
        List<Fault> sorted = new ArrayList<>(faults);
        sorted.sort(Comparator.comparing(
                Fault::place,
                Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparingInt(Place::column)));
        return new ContentException(sorted);
    }
}
