package dev.tickwork.net;

import com.google.common.primitives.Ints;
import dev.tickwork.grid.Space;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Replica;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The table of fields that turns an entity into a {@link Row} and back. */
final class Schema {
    private record Placed(Field field, int at) {}

    /** The row of no entity, and the baseline for one of which a client knows nothing. */
    final Row gone;

    final Deltas deltas;

    private final World world;
    private final boolean hasSlot;
    private final Placed[] lively;
    private final Placed[] steady;
    private final List<ValueField<?>> values;
    private final int[] livelyWords;
    private final int[] steadyWords;

    private Schema(Builder table) {
        world = table.world;
        hasSlot = table.hasSlot;
        lively = table.lively.toArray(new Placed[0]);
        steady = table.steady.toArray(new Placed[0]);
        values = table.values;
        livelyWords = new int[table.orders.size()];
        steadyWords = new int[table.steadyWords];
        byte[][] nulls = new byte[values.size()][];
        Arrays.fill(nulls, ValueField.NULL);
        gone = new Row(livelyWords.clone(), steadyWords.clone(), nulls);
        deltas = new Deltas(Ints.toArray(table.orders), Ints.toArray(table.arounds));
    }

    /** The row of an entity as it now is: the one before, if nothing that is sent has changed. */
    Row capture(int slot, int jumps, Row before) {
        long entity = world.store().handle(slot);
        if (entity == Entity.NONE) {
            return gone;
        }
        steadyWords[Row.GENERATION] = Entity.generation(entity);
        steadyWords[Row.PREFAB] = prefabWord(slot);
        steadyWords[Row.JUMPS] = jumps;
        steadyWords[Row.SLOT] = hasSlot ? slot : 0;
        int[] nowLively = capture(lively, slot, livelyWords, before.lively);
        int[] nowSteady = capture(steady, slot, steadyWords, before.steady);
        byte[][] nowValues = before.values;
        for (int i = 0; i < values.size(); i++) {
            byte[] value = values.get(i).capture(slot);
            if (!Arrays.equals(value, nowValues[i])) {
                nowValues = nowValues.clone();
                nowValues[i] = value;
            }
        }
        return nowLively == before.lively && nowSteady == before.steady && nowValues == before.values
                ? before
                : new Row(nowLively, nowSteady, nowValues);
    }

    private static int[] capture(Placed[] fields, int slot, int[] words, int[] before) {
        for (Placed placed : fields) {
            placed.field.capture(slot, words, placed.at);
        }
        return Arrays.equals(words, before) ? before : words.clone();
    }

    /** Whether a row names an entity that this game could have in that slot. */
    boolean isPossible(int slot, Row row) {
        int prefab = row.steady[Row.PREFAB];
        return row.isGone()
                ? slot != Entity.WORLD
                : slot == Entity.WORLD
                        || (slot > 0
                                && slot < Store.MAX_ENTITIES
                                && prefab >= 0
                                && prefab <= world.definitions().prefabs().all().size());
    }

    /** Whether the slot holds the entity of a row. After a rewind, another kind of entity may have the same handle. */
    boolean holds(int slot, Row row) {
        return world.store().find(row.entity(slot)) >= 0 && row.steady[Row.PREFAB] == prefabWord(slot);
    }

    /** One more than the index of an entity's prefab, or 0 if it has none. */
    private int prefabWord(int slot) {
        Prefab prefab = world.prefabOf(slot);
        return prefab == null ? 0 : prefab.index() + 1;
    }

    /** Makes the slot hold the entity of a row, or none. Returns whether it holds one. */
    boolean ensure(Replica replica, Space space, int slot, Row row) {
        long entity = row.entity(slot);
        if (slot == Entity.WORLD || holds(slot, row)) {
            return true;
        }
        if (row.steady[Row.PREFAB] == 0) {
            replica.remove(slot);
            return false;
        }
        replica.add(entity, world.definitions().prefabs().all().get(row.steady[Row.PREFAB] - 1), made -> {
            space.bodies().add(made);
            lively[0].field.apply(made, row.lively, row.lively, 0, 0);
        });
        return true;
    }

    /** Gives an entity all of a row. */
    void apply(int slot, Row row) {
        for (Placed placed : steady) {
            placed.field.apply(slot, row.steady, row.steady, placed.at, 0);
        }
        for (int i = 0; i < values.size(); i++) {
            values.get(i).apply(slot, row.values[i]);
        }
        applyLively(slot, row, row, 0);
    }

    void applyLively(int slot, Row from, Row to, float part) {
        for (Placed placed : lively) {
            placed.field.apply(slot, from.lively, to.lively, placed.at, part);
        }
    }

    /** Collects fields. The first lively one is the position, and a component's presence comes before its columns. */
    static final class Builder {
        private final World world;
        private final boolean hasSlot;
        private final List<Placed> lively = new ArrayList<>();
        private final List<Placed> steady = new ArrayList<>();
        private final List<ValueField<?>> values = new ArrayList<>();
        private final List<Integer> orders = new ArrayList<>();
        private final List<Integer> arounds = new ArrayList<>();
        private int steadyWords = Row.FIXED_WORDS;

        Builder(World world, boolean hasSlot) {
            this.world = world;
            this.hasSlot = hasSlot;
        }

        void lively(Field field, int words, int order, int around) {
            lively.add(new Placed(field, orders.size()));
            orders.addAll(Collections.nCopies(words, order));
            arounds.addAll(Collections.nCopies(words, around));
        }

        void steady(Field field, int words) {
            steady.add(new Placed(field, steadyWords));
            steadyWords += words;
        }

        void value(ValueField<?> field) {
            values.add(field);
        }

        Schema build() {
            return new Schema(this);
        }
    }
}
