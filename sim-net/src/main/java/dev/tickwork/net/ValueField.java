package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Codec;
import dev.tickwork.state.ValueColumn;
import java.io.IOException;

/** Carries a column of objects, as the bytes of its codec after a byte that tells it from null. */
final class ValueField<T> {
    /** Snapshots are sent again and again until one arrives, so they are no place for more. */
    static final int MAX_BYTES = 1024;

    static final byte[] NULL = {};

    private final ValueColumn<T> column;
    private final Codec<T> marked;

    ValueField(ValueColumn<T> column) {
        this.column = column;
        this.marked = Codec.of(
                (value, out) -> {
                    out.writeByte(1);
                    column.codec().write(value, out);
                },
                in -> {
                    in.readByte();
                    return column.codec().read(in);
                });
    }

    byte[] capture(int slot) {
        T value = column.get(slot);
        byte[] bytes = value == null ? NULL : marked.toBytes(value);
        checkState(
                bytes.length <= MAX_BYTES + 1,
                "a value of %s is above the limit of %s bytes; send it as an event",
                column,
                MAX_BYTES);
        return bytes;
    }

    void apply(int slot, byte[] bytes) {
        try {
            if (column.component().has(slot)) {
                column.set(slot, bytes.length == 0 ? null : marked.fromBytes(bytes));
            }
        } catch (IOException unreadable) {
            column.set(slot, null);
        }
    }
}
