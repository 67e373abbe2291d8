package dev.tickwork.state;

/** A long for each entity. */
public final class LongColumn extends PairColumn {
    LongColumn(Component owner, String name) {
        super(owner, name, ColumnType.LONG);
    }

    @Override
    String describe(Object data, int slot) {
        return Long.toString(pair((int[]) data, slot));
    }
}
