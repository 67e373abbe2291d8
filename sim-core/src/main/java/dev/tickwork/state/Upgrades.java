package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A game's upgrades by version, and what they make of a saved name. */
public final class Upgrades {
    private record Derived(String kind, Pattern names) {}

    private final NavigableMap<Integer, Upgrade> byVersion = new TreeMap<>();
    private final List<Derived> derived = new ArrayList<>();

    Upgrades() {}

    /** The upgrade to a version, from 1; declared if it is new. */
    public Upgrade to(int version) {
        checkArgument(version >= 1, "the version of an upgrade is at least 1, got %s", version);
        return byVersion.computeIfAbsent(version, first -> new Upgrade());
    }

    /** The highest version declared, or 0. */
    public int latest() {
        return byVersion.isEmpty() ? 0 : byVersion.lastKey();
    }

    /**
     * Says that some names hold that of a definition, so that they are renamed and dropped with it.
     *
     * @param names whose first group is the definition's name, as in {@code tag:(.*)} for the kind {@code prefab}
     */
    public void derive(String kind, Pattern names) {
        derived.add(new Derived(kind + ":", names));
    }

    /** What is today called that which had this name in a version; null if it was dropped. */
    public @Nullable String today(String name, int version) {
        String now = name;
        for (Upgrade upgrade : after(version)) {
            now = next(upgrade, now);
        }
        return now.equals(Upgrade.DROPPED) ? null : now;
    }

    Collection<Upgrade> after(int version) {
        return byVersion.tailMap(version, false).values();
    }

    String next(Upgrade upgrade, String name) {
        String own = upgrade.names.get(Symbol.fold(name));
        String next = name;
        for (int i = 0; i < derived.size() && own == null; i++) {
            Matcher parts = derived.get(i).names.matcher(next);
            String source =
                    parts.matches() ? upgrade.names.get(Symbol.fold(derived.get(i).kind + parts.group(1))) : null;
            if (source != null) {
                next = source.equals(Upgrade.DROPPED)
                        ? source
                        : next.substring(0, parts.start(1))
                                + source.substring(source.indexOf(':') + 1)
                                + next.substring(parts.end(1));
            }
        }
        return own == null ? next : own;
    }
}
