package dev.tickwork.logic;

import dev.tickwork.state.Column;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where the values of one blackboard key are kept: in one column by entity or, if the key is shared, on the world entity
 * in a column for each group. An entity takes no room until its value is first written.
 */
final class Shelf<C extends Column> {
    private final @Nullable Groups sharedBy;
    private final C own;
    private final List<C> byGroup = new ArrayList<>();

    Shelf(Store store, String name, @Nullable Groups sharedBy, Function<Component, C> declare) {
        this.sharedBy = sharedBy;
        own = declare.apply(store.component(sharedBy == null ? name : name + "@"));
        byGroup.add(own);
        if (sharedBy != null) {
            sharedBy.names().forEach(group -> byGroup.add(declare.apply(store.component(name + "@:" + group))));
        }
    }

    C column(int slot) {
        return sharedBy == null ? own : byGroup.get(sharedBy.of(slot));
    }

    /** The slot in that column. */
    int row(int slot) {
        return sharedBy == null ? slot : Entity.WORLD;
    }

    boolean isWritten(int slot) {
        return column(slot).component().has(row(slot));
    }

    C columnToWrite(int slot) {
        if (!isWritten(slot)) {
            column(slot).component().add(row(slot));
        }
        return column(slot);
    }
}
