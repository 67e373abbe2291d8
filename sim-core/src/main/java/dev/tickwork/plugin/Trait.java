package dev.tickwork.plugin;

import dev.tickwork.state.Component;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Settings that belong to a prefab and never change, and so take no room in any entity. */
public final class Trait<T> {
    private final World world;
    private final Component holders;
    private final List<@Nullable T> byPrefab;

    Trait(World world, Component holders) {
        this.world = world;
        this.holders = holders;
        this.byPrefab = new ArrayList<>(
                Collections.nCopies(world.definitions().prefabs().all().size(), null));
        world.store().onAdopt(adoption -> followPrefabs());
    }

    /** The entities whose prefab has this trait. Declare on it the columns that go with the trait. */
    public Component holders() {
        return holders;
    }

    /** The settings of an entity that has them. */
    public T get(int slot) {
        Prefab prefab = world.prefabOf(slot);
        T settings = prefab == null ? null : of(prefab);
        if (settings == null) {
            throw new IllegalArgumentException(
                    "the entity in slot " + slot + " (" + prefab + ") has no \"" + holders + "\"");
        }
        return settings;
    }

    /** The settings of a prefab, or null if it has none. */
    public @Nullable T of(Prefab prefab) {
        return byPrefab.get(prefab.index());
    }

    private void followPrefabs() {
        Component all = world.store().entities();
        for (int slot = all.first(); slot >= 0; slot = all.after(slot)) {
            Prefab prefab = world.prefabOf(slot);
            if (prefab != null && of(prefab) != null) {
                holders.add(slot);
            } else {
                holders.remove(slot);
            }
        }
    }

    IntConsumer define(Prefab prefab, T settings) {
        byPrefab.set(prefab.index(), settings);
        return holders::add;
    }
}
