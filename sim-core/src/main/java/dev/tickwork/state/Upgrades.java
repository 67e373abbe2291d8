package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The upgrades of a game, and what they make of a saved name. The game and each library that it uses count their own
 * versions, so what a save has been through is a map from owner to version.
 */
public final class Upgrades {
    /** The owner of the game's own upgrades, which come after those of libraries. */
    public static final String GAME = "";

    private record Derived(String kind, Pattern names) {}

    private final Map<String, NavigableMap<Integer, Upgrade>> byOwner = new TreeMap<>(Comparator.reverseOrder());
    private final List<Derived> derived = new ArrayList<>();

    Upgrades() {}

    /** The upgrade to a version, from 1; declared if it is new. */
    public Upgrade to(String owner, int version) {
        checkArgument(version >= 1, "the version of an upgrade is at least 1, got %s", version);
        return byOwner.computeIfAbsent(owner, first -> new TreeMap<>())
                .computeIfAbsent(version, first -> new Upgrade());
    }

    /** Refuses a conversion of what is no column of the store, as it would do nothing. Games do not use it. */
    public void check(Store store) {
        List<Upgrade> all = after(ImmutableMap.of());
        for (int i = 0; i < all.size(); i++) {
            for (String column : Iterables.concat(
                    all.get(i).numbers.keySet(), all.get(i).values.keySet())) {
                String today = column;
                for (Upgrade later : all.subList(i + 1, all.size())) {
                    today = nextColumn(later, today);
                }
                checkArgument(
                        today.equals(Upgrade.DROPPED) || store.findColumn(today) != null,
                        "an upgrade converts \"%s\", which is no column; name one in full, as in \"stat:health.value\"",
                        column);
            }
        }
    }

    /** The highest version of each owner. */
    Map<String, Integer> latest() {
        return ImmutableMap.copyOf(Maps.transformValues(byOwner, NavigableMap::lastKey));
    }

    /**
     * Says that some names hold that of a definition, so that they are renamed and dropped with it.
     *
     * @param names whose first group is the definition's name, as in {@code tag:(.*)} for the kind {@code prefab}
     */
    public void derive(String kind, Pattern names) {
        derived.add(new Derived(kind + ":", names));
    }

    /** What is today called that which had this name in an image; null if it was dropped. Games do not use it. */
    public @Nullable String today(String name, Image of) {
        return today(name, of.versions);
    }

    @Nullable
    String today(String name, Map<String, Integer> versions) {
        String now = name;
        for (Upgrade upgrade : after(versions)) {
            now = next(upgrade, now);
        }
        return now.equals(Upgrade.DROPPED) ? null : now;
    }

    List<Upgrade> after(Map<String, Integer> versions) {
        List<Upgrade> later = new ArrayList<>();
        byOwner.forEach((owner, own) ->
                later.addAll(own.tailMap(versions.getOrDefault(owner, 0), false).values()));
        return later;
    }

    /** A column follows its component, unless it has a rule of its own. */
    String nextColumn(Upgrade upgrade, String column) {
        int dot = Math.max(0, column.lastIndexOf('.'));
        String component = next(upgrade, column.substring(0, dot));
        return upgrade.names.getOrDefault(
                Symbol.fold(column), component.equals(Upgrade.DROPPED) ? component : component + column.substring(dot));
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
