package dev.tickwork.logic;

import dev.tickwork.state.Component;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.Mix;
import dev.tickwork.state.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Hands out the columns of one kind of mind. An agent has one mind at a time, so all kinds draw on the same columns,
 * and there are only as many as the largest kind needs.
 */
public final class MindFields {
    /** The columns that all kinds of mind share. */
    static final class Pool {
        final Component component;
        final List<IntColumn> ints = new ArrayList<>();
        final List<FloatColumn> floats = new ArrayList<>();
        final List<LongColumn> longs = new ArrayList<>();
        final List<EntityColumn> entities = new ArrayList<>();

        Pool(Component component) {
            this.component = component;
        }
    }

    private final Pool pool;
    private int ints;
    private int floats;
    private int longs;
    private int entities;
    private long shape;

    MindFields(Pool pool) {
        this.pool = pool;
    }

    /** Fields that belong to no simulation, for trying a leaf's maker out. Games do not use it. */
    public static MindFields detached() {
        return new MindFields(new Pool(new Store().component("thought")));
    }

    /** Says that the fields mean what they do only while this holds. A saved mind restarts if it no longer does. */
    public void dependOn(String fact) {
        shape = Mix.of(shape, Mix.of(fact));
    }

    /** A hash of all the facts, and of the fields in the order they were asked for. */
    long shape() {
        return shape;
    }

    public IntColumn nextInt() {
        return take(pool.ints, ints++, "int", name -> pool.component.ints(name, 0));
    }

    public FloatColumn nextFloat() {
        return take(pool.floats, floats++, "float", name -> pool.component.floats(name, 0));
    }

    public LongColumn nextLong() {
        return take(pool.longs, longs++, "long", pool.component::longs);
    }

    public EntityColumn nextEntity() {
        return take(pool.entities, entities++, "entity", pool.component::entities);
    }

    private <C> C take(List<C> columns, int index, String type, Function<String, C> declare) {
        dependOn(type);
        if (index == columns.size()) {
            columns.add(declare.apply(type + index));
        }
        return columns.get(index);
    }
}
