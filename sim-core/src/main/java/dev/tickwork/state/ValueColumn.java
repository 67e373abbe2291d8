package dev.tickwork.state;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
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
            ByteArrayDataOutput bytes = ByteStreams.newDataOutput();
            try {
                codec.write(unbox(box), bytes);
            } catch (IOException e) {
                throw new UncheckedIOException("the codec of " + name() + " failed", e);
            }
            box.hash = Hashing.farmHashFingerprint64()
                    .hashBytes(bytes.toByteArray())
                    .asLong();
        }
        return box.hash;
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
