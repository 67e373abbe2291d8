package dev.tickwork.state;

import com.google.common.collect.Maps;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries state from one store to another that was declared differently, matching everything by name. */
final class Migration {
    private Migration() {}

    /** What the old store holds that the new one has no place for. Only if this is empty may {@link #copy} follow. */
    static List<String> losses(Store from, Store to) {
        Map<String, Component> homes = Maps.uniqueIndex(to.components(), Component::name);
        Set<String> losses = new LinkedHashSet<>();
        for (Component old : from.components()) {
            Component home = homes.get(old.name());
            if (old.size() == 0 || old.disposable) {
                continue;
            }
            if (home == null) {
                losses.add(old.name());
                continue;
            }
            for (Column column : old.columns) {
                Column match = match(column, home);
                if (match == null) {
                    losses.add(column.name());
                } else if (match instanceof SymbolColumn<?> symbols) {
                    symbols.missing((SymbolColumn<?>) column)
                            .forEach(name -> losses.add(column.name() + " \"" + name + "\""));
                }
            }
        }
        return List.copyOf(losses);
    }

    /** The new store must be fresh. What is new in it keeps its initial values. */
    static void copy(Store from, Store to) {
        Map<String, Component> homes = Maps.uniqueIndex(to.components(), Component::name);
        for (Component old : from.components()) {
            Component home = homes.get(old.name());
            if (home == null || old.size() == 0) {
                continue;
            }
            for (int slot = old.first(); slot >= 0; slot = old.after(slot)) {
                home.include(slot);
            }
            for (Column column : old.columns) {
                Column match = match(column, home);
                if (match instanceof SymbolColumn<?> symbols) {
                    symbols.translate((SymbolColumn<?>) column, old.extent());
                } else if (match != null) {
                    match.paste(column.data(), old.extent());
                }
            }
        }
    }

    private static @Nullable Column match(Column old, Component home) {
        return home.columns.stream()
                .filter(column -> column.name().equals(old.name()) && column.getClass() == old.getClass())
                .filter(column -> column instanceof SymbolColumn || column.layout() == old.layout())
                .findFirst()
                .orElse(null);
    }
}
