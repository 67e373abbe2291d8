package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * State from another version of the game, on its way into this one. Whatever has a name has been matched by then; each
 * plugin that asked with {@link Store#onAdopt} mends the rest.
 */
public final class Adoption {
    final Upgrades upgrades;
    final Map<String, Integer> versions;
    final Map<Column, Map<Integer, List<String>>> reshaped = new LinkedHashMap<>();

    private final List<String> expendable;
    private final Set<String> losses = new LinkedHashSet<>();
    private final List<Runnable> postponed = new ArrayList<>();

    Adoption(Upgrades upgrades, Map<String, Integer> versions, List<String> expendable) {
        versions.forEach((owner, version) -> {
            // A library that is no longer used has no say.
            int latest = upgrades.latest().getOrDefault(owner, owner.equals(Upgrades.GAME) ? 0 : version);
            checkArgument(
                    version <= latest,
                    "it is from version %s of %s, and this one has upgrades only up to %s",
                    version,
                    owner.equals(Upgrades.GAME) ? "the game" : owner,
                    latest);
        });
        this.upgrades = upgrades;
        this.versions = versions;
        this.expendable = expendable;
    }

    /**
     * Finds the definition that a stored object names. One that is gone and was not dropped fails the adoption.
     *
     * @param kind such as {@code "prefab"}
     * @return null if there is none
     */
    public <T> @Nullable T find(String kind, String name, Function<String, @Nullable T> definitions) {
        String today = upgrades.today(kind + ":" + name, versions);
        T found = today == null ? null : definitions.apply(today.substring(today.indexOf(':') + 1));
        if (today != null && found == null) {
            lose(today);
        }
        return found;
    }

    /**
     * The slots whose symbol was dropped, or has another {@link Symbol#shape} now, each with the shape that it had.
     * Names in that are folded and as they are today, or empty if they were dropped.
     */
    public Map<Integer, List<String>> reshaped(SymbolColumn<?> column) {
        return reshaped.getOrDefault(column, ImmutableMap.of());
    }

    /** Puts off work that has effects, such as halting or spawning, until every plugin's own columns are in order. */
    public void later(Runnable work) {
        postponed.add(work);
    }

    /** Does what was put off, and then what the upgrades ask for. Games do not use it. */
    public void finish() {
        postponed.forEach(Runnable::run);
        upgrades.after(versions).forEach(upgrade -> upgrade.afterwards.forEach(Runnable::run));
    }

    void lose(String what) {
        if (!expendable.contains(Upgrade.kind(what))) {
            losses.add(what);
        }
    }

    void checkNothingIsLost() {
        checkArgument(
                losses.isEmpty(),
                "the game has no place for %s, which the state holds; rename, convert or drop %s in an upgrade above version %s",
                String.join(", ", losses),
                losses.size() == 1 ? "it" : "them",
                versions.getOrDefault(Upgrades.GAME, 0));
    }
}
