package dev.tickwork.tools.inspector;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The latest events of each kind, so that a frequent kind does not push out the rare ones. */
final class EventLog {
    private static final int MOST_OF_A_KIND = 200;
    private static final int MOST_KINDS = 64;

    record Entry(long tick, Object event) {}

    private final Map<Class<?>, Deque<Entry>> byKind = new LinkedHashMap<>();

    void add(long tick, Object event) {
        if (byKind.size() < MOST_KINDS || byKind.containsKey(event.getClass())) {
            Deque<Entry> entries = byKind.computeIfAbsent(event.getClass(), first -> new ArrayDeque<>());
            if (entries.size() == MOST_OF_A_KIND) {
                entries.removeFirst();
            }
            entries.add(new Entry(tick, event));
        }
    }

    void forgetAfter(long tick) {
        byKind.values().forEach(entries -> entries.removeIf(entry -> entry.tick > tick));
    }

    Map<Class<?>, Deque<Entry>> byKind() {
        return byKind;
    }

    /** The last so many up to a tick, the latest first. */
    List<Entry> before(long tick, int most) {
        return byKind.values().stream()
                .flatMap(Deque::stream)
                .filter(entry -> entry.tick <= tick)
                .sorted(Comparator.comparingLong(Entry::tick).reversed())
                .limit(most)
                .toList();
    }
}
