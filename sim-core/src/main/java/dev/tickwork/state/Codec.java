package dev.tickwork.state;

import com.google.common.collect.ImmutableList;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Turns immutable values into bytes and back. Equal values must give equal bytes: they are hashed this way. */
public interface Codec<T> {
    Codec<Long> LONG = of((value, out) -> out.writeLong(value), DataInput::readLong);

    /** Strings of any length. */
    Codec<String> STRING = of(
            (text, out) -> {
                byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
                out.writeInt(bytes.length);
                out.write(bytes);
            },
            in -> {
                // Grows as bytes arrive, so that a wrong length cannot claim memory.
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                for (int left = in.readInt(); left > 0; left--) {
                    bytes.write(in.readByte());
                }
                return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
            });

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
                    for (int left = in.readInt(); left > 0; left--) {
                        values.add(read(in));
                    }
                    return values.build();
                });
    }
}
