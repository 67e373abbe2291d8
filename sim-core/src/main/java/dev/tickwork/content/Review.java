package dev.tickwork.content;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a check keeps beyond the faults. A reading that only loads has none, and so pays for none of it. */
final class Review {
    /** Told of each key that a reader asks for, and of each range, choice or default that it states. */
    @FunctionalInterface
    interface Listener {
        void asked(List<String> path, String fact, List<?> details);
    }

    /** A name that the content defines. Several catalogs may share one, as a prefab is also a tag. */
    static final class Defined {
        String kind = "";
        boolean isUsed;
    }

    private record Name(Place place, String text) {}

    final @Nullable Listener listener;

    /** Set if a file could not be read. What it would have used is then unknown, so no warning can be trusted. */
    boolean isIncomplete;

    private final Set<String> usedByJava;
    private final Map<Name, Defined> defined = new LinkedHashMap<>();
    private final List<Fault> warnings = new ArrayList<>();

    Review(Collection<String> usedByJava, @Nullable Listener listener) {
        this.usedByJava = usedByJava.stream().map(Names::fold).collect(Collectors.toSet());
        this.listener = listener;
    }

    Defined define(String kind, Place place, String name) {
        Defined known = defined.computeIfAbsent(new Name(place, name), first -> new Defined());
        known.kind = kind;
        return known;
    }

    void warn(Place place, String message) {
        warnings.add(new Fault(place, message));
    }

    void warnUnlessJavaUses(String name, Place place, String message) {
        if (!usedByJava.contains(Names.fold(name))) {
            warn(place, message + ", unless Java uses \"" + name + "\"");
        }
    }

    List<Fault> finish() {
        defined.forEach((name, each) -> {
            if (!each.isUsed) {
                warnUnlessJavaUses(name.text, name.place, "nothing uses this " + each.kind + "; remove it");
            }
        });
        return isIncomplete ? List.of() : warnings;
    }
}
