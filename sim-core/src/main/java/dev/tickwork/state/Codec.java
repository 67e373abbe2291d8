package dev.tickwork.state;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns immutable values into bytes and back. Equal values must give equal bytes: they are hashed this way. */
public interface Codec<T> {
    Codec<Long> LONG = of((value, out) -> out.writeLong(value), DataInput::readLong);

    /** A number from 0 up, in a byte for each seven bits that it needs. */
    Codec<Integer> COUNT = of(
            (count, out) -> {
                checkArgument(count >= 0, "a count must not be negative, got %s", count);
                int rest = count;
                for (; rest > 0x7F; rest >>>= 7) {
                    out.writeByte(rest | 0x80);
                }
                out.writeByte(rest);
            },
            in -> {
                long count = 0;
                for (int shift = 0, group = 0x80; group > 0x7F; shift += 7) {
                    group = in.readUnsignedByte();
                    count |= (long) (group & 0x7F) << shift;
                    if (shift > Integer.SIZE || count > Integer.MAX_VALUE) {
                        throw new IOException("a count is too large");
                    }
                }
                return (int) count;
            });

    /** Byte arrays of any length. */
    Codec<byte[]> BYTES = of(
            (bytes, out) -> {
                out.writeInt(bytes.length);
                out.write(bytes);
            },
            in -> {
                // Grows as bytes arrive, so that a wrong length cannot claim memory.
                int length = length(in);
                byte[] bytes = {};
                while (bytes.length < length) {
                    int filled = bytes.length;
                    bytes = Arrays.copyOf(bytes, (int) Math.min(length, Math.max(1 << 14, 4L * filled)));
                    in.readFully(bytes, filled, bytes.length - filled);
                }
                return bytes;
            });

    /** Strings of any length. */
    Codec<String> STRING =
            BYTES.as(bytes -> new String(bytes, StandardCharsets.UTF_8), text -> text.getBytes(StandardCharsets.UTF_8));

    void write(T value, DataOutput out) throws IOException;

    T read(DataInput in) throws IOException;

    /** The writing half of a codec. */
    @FunctionalInterface
    interface Writer<T> {
        void write(T value, DataOutput out) throws IOException;
    }

    /** The reading half of a codec. */
    @FunctionalInterface
    interface Reader<T> {
        T read(DataInput in) throws IOException;
    }

    static <T> Codec<T> of(Writer<T> writer, Reader<T> reader) {
        return new Codec<>() {
            @Override
            public void write(T value, DataOutput out) throws IOException {
                writer.write(value, out);
            }

            @Override
            public T read(DataInput in) throws IOException {
                return reader.read(in);
            }
        };
    }

    default byte[] toBytes(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(value, new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Reads one value that takes up all the bytes. Whatever is wrong with them comes out as an IOException. */
    default T fromBytes(byte[] bytes) throws IOException {
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        T value;
        try {
            value = read(new DataInputStream(in));
        } catch (EOFException e) {
            throw new IOException("its codec wants more bytes than were written", e);
        } catch (RuntimeException e) {
            throw new IOException(e.getMessage() == null ? e.toString() : e.getMessage(), e);
        }
        if (in.available() > 0) {
            throw new IOException("its codec wants fewer bytes than were written");
        }
        return value;
    }

    /** A codec for another type that converts to and from this one. */
    default <U> Codec<U> as(Function<T, U> from, Function<U, T> to) {
        return of((value, out) -> write(to.apply(value), out), in -> from.apply(read(in)));
    }

    /** A codec for immutable lists of these values. */
    default Codec<List<T>> list() {
        return of(
                (values, out) -> {
                    out.writeInt(values.size());
                    for (T value : values) {
                        write(value, out);
                    }
                },
                in -> {
                    ImmutableList.Builder<T> values = ImmutableList.builder();
                    for (int left = length(in); left > 0; left--) {
                        values.add(read(in));
                    }
                    return values.build();
                });
    }

    /** A codec for immutable maps from strings to these values, which keep their order. */
    default Codec<Map<String, T>> byName() {
        return Codec.<Map.Entry<String, T>>of(
                        (entry, out) -> {
                            STRING.write(entry.getKey(), out);
                            write(entry.getValue(), out);
                        },
                        in -> Maps.immutableEntry(STRING.read(in), read(in)))
                .list()
                .as(
                        entries -> ImmutableMap.<String, T>builder()
                                .putAll(entries)
                                .buildKeepingLast(),
                        map -> ImmutableList.copyOf(map.entrySet()));
    }

    private static int length(DataInput in) throws IOException {
        int length = in.readInt();
        if (length < 0) {
            throw new IOException("a length is negative");
        }
        return length;
    }
}
