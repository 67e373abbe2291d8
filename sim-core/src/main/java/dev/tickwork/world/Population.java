package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Names;
import dev.tickwork.state.Adoption;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.state.SymbolColumn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Which entities exist, and the fixed points of a tick at which that changes. */
final class Population {

    private final Store store;
    private final Events events;
    private final SymbolColumn<Prefab> kind;
    private final Component leaving;
    private final Queue<Prefab> births = new ArrayDeque<>();

    /** Two for each birth: what comes before its prefab's steps, and after. Apart, so that a birth makes no garbage. */
    private final Queue<IntConsumer> birthSteps = new ArrayDeque<>();

    private final List<IntConsumer> farewells = new ArrayList<>();

    Population(Store store, Events events, List<Prefab> prefabs) {
        this.store = store;
        this.events = events;
        this.kind = store.component("prefab").symbols("name", prefabs);
        this.leaving = store.component("leaving");
        store.onRestore(births::clear);
        store.onRestore(birthSteps::clear);
        store.onAdopt(adoption -> adoption.later(() -> followPrefabs(adoption)));
    }

    private void followPrefabs(Adoption adoption) {
        adoption.reshaped(kind).forEach((slot, formerShape) -> {
            Prefab prefab = kind.get(slot);
            if (prefab == null) {
                remove(slot);
            } else {
                prefab.catchUp(slot, step -> !formerShape.contains(step));
            }
        });
        for (Component component : store.components()) {
            if (component.columns().size() == 1
                    && component.columns().get(0) instanceof SymbolColumn<?> column
                    && column != kind) {
                adoption.reshaped(column).keySet().forEach(slot -> replaceDropped(slot, column));
            }
        }
    }

    /** One whose mind, team or the like was dropped gets that of its prefab. */
    private void replaceDropped(int slot, SymbolColumn<?> column) {
        Prefab prefab = kind.get(slot);
        if (prefab != null && column.get(slot) == null) {
            column.component().remove(slot);
            prefab.catchUp(slot, Names.fold(column.component().name())::equals);
        }
    }

    @Nullable
    Prefab prefabOf(int slot) {
        return kind.get(slot);
    }

    void spawn(Prefab prefab, IntConsumer before, IntConsumer after) {
        births.add(prefab);
        birthSteps.add(before);
        birthSteps.add(after);
    }

    void remove(int slot) {
        checkArgument(slot != Entity.WORLD, "the world entity cannot be removed");
        leaving.add(slot);
    }

    boolean isLeaving(int slot) {
        return leaving.has(slot);
    }

    void onRemove(IntConsumer farewell) {
        farewells.add(farewell);
    }

    /** Makes the entities that were asked for. Returns the first, or {@link Entity#NONE} if there were none. */
    long admit() {
        long first = Entity.NONE;
        for (Prefab prefab = births.poll(); prefab != null; prefab = births.poll()) {
            IntConsumer before = birthSteps.remove();
            IntConsumer after = birthSteps.remove();
            int slot = store.create();
            first = first == Entity.NONE ? store.handle(slot) : first;
            build(slot, prefab, before, after);
        }
        return first;
    }

    void build(int slot, Prefab prefab, IntConsumer before, IntConsumer after) {
        kind.component().add(slot);
        kind.set(slot, prefab);
        before.accept(slot);
        prefab.build(slot);
        after.accept(slot);
        if (events.isHeard(Spawned.class)) {
            events.emit(new Spawned(store.handle(slot), prefab.name()));
        }
    }

    void discard(int slot) {
        if (events.isHeard(Removed.class)) {
            events.emit(new Removed(store.handle(slot), String.valueOf(kind.get(slot))));
        }
        store.destroy(slot);
    }

    /** Births and removals may each cause the other, so both go on until neither is left. */
    void settle() {
        admit();
        do {
            dismiss();
        } while (admit() != Entity.NONE);
    }

    private void dismiss() {
        // A farewell may remove others, in any slot: hence the outer loop.
        while (leaving.size() > 0) {
            for (int slot = leaving.first(); slot >= 0; slot = leaving.after(slot)) {
                for (int i = 0; i < farewells.size(); i++) {
                    farewells.get(i).accept(slot);
                }
                discard(slot);
            }
        }
    }
}
