package dev.tickwork.state;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object, or null, for each entity. A snapshot copies the reference, and the hash is taken once, so keep
 * here what is large and changes seldom. Never change an object after storing it.
 */
public final class ValueColumn<T> extends Column {
    /** Shared between snapshots, and so between threads. */
    private static final class Box {
        final Object value;
        volatile long hash;

        Box(Object value) {
            this.value = value;
        }
    }

    private final Codec<T> codec;
    private @Nullable Box[] boxes = {};
    private boolean hashed = true;

    ValueColumn(Component owner, String name, Codec<T> codec) {
        super(owner, name);
        this.codec = codec;
    }

    /** Leaves this column out of the hash, for state that two peers in step may rightly disagree on. */
    public ValueColumn<T> unhashed() {
        owner.store.checkUnsealed(name());
        hashed = false;
        return this;
    }

    public Codec<T> codec() {
        return codec;
    }

    public @Nullable T get(int slot) {
        Box box = slot >= 0 && slot < boxes.length ? boxes[slot] : null;
        return box == null ? null : unbox(box);
    }

    public void set(int slot, @Nullable T value) {
        checkWritable(slot);
        boxes[slot] = value == null ? null : new Box(value);
    }

    @SuppressWarnings("unchecked") // Only set puts values in boxes.
    private T unbox(Box box) {
        return (T) box.value;
    }

    private long hash(@Nullable Box box) {
        if (box == null || !hashed) {
            return 0;
        }
        if (box.hash == 0) {
            box.hash = Hashing.farmHashFingerprint64().hashBytes(bytesOf(box)).asLong();
        }
        return box.hash;
    }

    private byte[] bytesOf(Box box) {
        try {
            return codec.toBytes(unbox(box));
        } catch (UncheckedIOException e) {
            throw new UncheckedIOException("the codec of " + name() + " failed", requireNonNull(e.getCause()));
        }
    }

    @Override
    ColumnType type() {
        return ColumnType.VALUE;
    }

    @Override
    int width() {
        return 1;
    }

    @Override
    Image.Field encode(BitSet holders) {
        @Nullable Box[] held = gather(holders, new Box[owner.size()]);
        int[] lengths = new int[held.length];
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int row = 0; row < held.length; row++) {
            if (held[row] != null) {
                byte[] bytes = bytesOf(held[row]);
                all.write(bytes, 0, bytes.length);
                lengths[row] = bytes.length + 1;
            }
        }
        return new Image.Field(ownName, type(), 1, lengths, List.of(), all.toByteArray());
    }

    @Override
    Object decode(Image.Field field) throws IOException {
        @Nullable Box[] held = new Box[field.words().length];
        for (int row = 0, at = 0; row < held.length; row++) {
            int length = field.words()[row] - 1;
            if (length >= 0) {
                held[row] = new Box(codec.fromBytes(Arrays.copyOfRange(field.values(), at, at + length)));
                at += length;
            }
        }
        return held;
    }

    @Override
    long hash(int slots) {
        long sum = 0;
        for (int slot = 0; slot < slots && hashed; slot++) {
            sum += boxes[slot] == null ? 0 : Mix.of(hash(boxes[slot]), slot);
        }
        return sum;
    }

    @Override
    Object data() {
        return boxes;
    }

    @Override
    void reserve(int slots) {
        boxes = Arrays.copyOf(boxes, slots);
    }

    @Override
    void initialise(int slot) {
        clear(slot);
    }

    @Override
    void clear(int slot) {
        boxes[slot] = null;
    }

    @Override
    void clear(int fromSlot, int toSlot) {
        Arrays.fill(boxes, fromSlot, toSlot, null);
    }

    @Override
    Object copy(@Nullable Object buffer, int slots) {
        Box[] copy = buffer instanceof Box[] old && old.length >= slots ? old : new Box[boxes.length];
        System.arraycopy(boxes, 0, copy, 0, slots);
        return copy;
    }

    @Override
    void paste(Object buffer, int slots) {
        System.arraycopy((Box[]) buffer, 0, boxes, 0, slots);
    }

    @Override
    boolean same(Object data, Object other, int slot) {
        Box one = ((Box[]) data)[slot];
        Box two = ((Box[]) other)[slot];
        return one == two || hash(one) == hash(two);
    }

    @Override
    String describe(Object data, int slot) {
        Box box = ((Box[]) data)[slot];
        return box == null ? "none" : box.value.toString();
    }

    @Override
    long layout() {
        return 0;
    }
}
