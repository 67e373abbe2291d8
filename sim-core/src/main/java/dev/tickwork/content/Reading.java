package dev.tickwork.content;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass over the content: the faults found so far, and which keys of each object were asked for. */
final class Reading {
    private static final int MAX_FAULTS = 100;
    private static final int MAX_FAULTS_IN_A_CHECK = 10_000;

    /** A file may be included many times over, so the size of the files does not bound the work. */
    private static final int MAX_INCLUDED_VALUES = 2_000_000;

    private static final String SECTION = "section";
    private static final String NO_PLUGIN = "no plugin in use reads the ";

    /** The depth of a prefab: the root, then the section, then it. */
    private static final int PREFAB_DEPTH = 2;

    /** The kind is what messages call a member of the object. */
    private record Visit(Value.Members object, Set<String> asked, String kind, int depth) {}

    /** Null unless this is a check. */
    final @Nullable Review review;

    private final Content content;
    private final boolean checksKeys;
    private final Set<Fault> faults = new LinkedHashSet<>();
    private final Map<Value.Members, Visit> visits = new LinkedHashMap<>();
    private int includedValues;

    /** Set while a review looks at keys, which does not make them known to the game. */
    boolean isReviewing;

    Reading(Content content, boolean checksKeys, @Nullable Review review) {
        this.review = review;
        this.content = content;
        this.checksKeys = checksKeys;
    }

    /** One fault too many stops the reading, as each suggestion costs a search of all known names. */
    void add(Fault fault) {
        if (!hasRoom() && !faults.contains(fault)) {
            throw failure();
        }
        faults.add(fault);
    }

    private boolean hasRoom() {
        return faults.size() < (review == null ? MAX_FAULTS : MAX_FAULTS_IN_A_CHECK);
    }

    /** Adds faults that have kept some of the content from being read at all. */
    void addUnreadable(ContentException failure) {
        failure.faults().forEach(this::add);
        if (review != null) {
            review.isIncomplete = true;
        }
    }

    void note(Node value, String fact, Object detail) {
        if (review != null && review.listener != null) {
            review.listener.asked(value.path(), fact, List.of(detail));
        }
    }

    void noteRange(Node value, String type, double min, double max) {
        if (review != null && review.listener != null) {
            review.listener.asked(value.path(), type, List.of(min, max));
        }
    }

    /** Notes that a reader knows this key of this object. */
    void ask(Value.Members object, String key, int depth) {
        if (checksKeys && !isReviewing) {
            visits.computeIfAbsent(
                            object,
                            first -> new Visit(object, new LinkedHashSet<>(), depth == 0 ? SECTION : "key", depth))
                    .asked
                    .add(key);
        }
    }

    /** The file that a scalar names. */
    ContentFile file(Layer naming, String name) {
        return ContentFile.named(content, naming, name);
    }

    /** What a JSON file holds, to stand in place of its name. */
    Layer include(ContentFile file) {
        Value document = file.document();
        includedValues += size(document);
        return file.holding(document);
    }

    /** An element's attributes as an object, each of which some reader must ask for. */
    Value attributes(Element element) {
        Map<String, Value.Member> members = new LinkedHashMap<>();
        for (Element.Attribute given : element.attributes()) {
            Value.Member member =
                    new Value.Member(given.name(), given.place(), new Value.Scalar(given.place(), given.value()));
            if (members.putIfAbsent(Names.fold(given.name()), member) != null) {
                add(new Fault(given.place(), "\"" + given.name() + "\" is given twice; remove one"));
            }
        }
        Value.Members object = new Value.Members(element.place(), members);
        visits.put(object, new Visit(object, new LinkedHashSet<>(), "attribute", -1));
        includedValues += size(object);
        return object;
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

    void finish() {
        if (checksKeys) {
            visits.values().forEach(this::reportUnknownKeys);
        }
        // A simulation keeps nodes, and through them this reading, for as long as it lives.
        visits.clear();
        if (!faults.isEmpty()) {
            throw failure();
        }
    }

    private void reportUnknownKeys(Visit visit) {
        if (Iterables.all(visit.object.members().values(), member -> visit.asked.contains(member.key()))) {
            return;
        }
        Set<String> known = visit.asked.stream().map(Names::fold).collect(Collectors.toSet());
        visit.object.members().forEach((key, member) -> {
            if (!known.contains(key) && hasRoom()) {
                add(new Fault(member.place(), unknown(visit, member.key())));
            }
        });
    }

    private String unknown(Visit visit, String key) {
        boolean isSection = visit.kind.equals(SECTION) && visit.asked.contains("prefabs");
        boolean isPrefabKey = review != null && visit.depth == PREFAB_DEPTH && visit.asked.contains("extends");
        return (isSection || isPrefabKey) && Names.nearest(key, visit.asked) == null
                ? NO_PLUGIN + (isSection ? SECTION : "prefab key") + " \"" + key
                        + "\"; add its plugin with Scenario.Builder.use, or remove it"
                : Names.unknown(visit.kind.equals(SECTION) ? "key" : visit.kind, key, visit.asked);
    }

    ContentException failure() {
        // A missing plugin is the cause of many other faults, so it is named first.
        List<Fault> sorted = new ArrayList<>(Findings.inOrder(faults));
        sorted.sort(Comparator.comparing(fault -> !fault.message().startsWith(NO_PLUGIN)));
        return new ContentException(sorted);
    }
}
