package dev.tickwork.state;

import com.google.common.io.ByteStreams;
import dev.tickwork.state.Image.Field;
import dev.tickwork.state.Image.Named;
import dev.tickwork.state.Image.Part;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/** An {@link Image} as bytes, as docs/save-format.md lays it out. */
@SuppressWarnings("EnumOrdinal") // The format fixes the order.
final class ImageFormat {
    /** Words pass through a buffer that stays in the CPU's cache. */
    private static final int BUFFER_WORDS = 4096;

    private static final int EXPONENT = 0x7F80_0000;
    private static final Codec<Map<String, Integer>> VERSIONS = Codec.COUNT.byName();
    private static final Codec<List<Named>> SYMBOLS = Codec.<Named>of(
                    (symbol, out) -> {
                        Codec.STRING.write(symbol.name(), out);
                        Codec.STRING.list().write(symbol.shape(), out);
                    },
                    in -> new Named(Codec.STRING.read(in), Codec.STRING.list().read(in)))
            .list();

    private final byte[] buffer = new byte[BUFFER_WORDS * Integer.BYTES];
    private final IntBuffer asWords =
            ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();

    private ImageFormat() {}

    static void writeBytes(Image image, DataOutput out) throws IOException {
        out.writeLong(image.layout);
        VERSIONS.write(image.versions, out);
        out.writeInt(image.parts.size());
        for (Part part : image.parts) {
            Codec.STRING.write(part.name(), out);
            out.writeBoolean(part.disposable());
            Codec.BYTES.write(part.holders().toByteArray(), out);
            out.writeInt(part.fields().size());
            for (Field field : part.fields()) {
                Codec.STRING.write(field.name(), out);
                out.writeByte(field.type().ordinal());
                out.writeInt(field.width());
                SYMBOLS.write(field.symbols(), out);
                Codec.BYTES.write(field.values(), out);
            }
        }
    }

    static void writeWords(Image image, OutputStream out) throws IOException {
        ImageFormat format = new ImageFormat();
        for (Part part : image.parts) {
            for (Field field : part.fields()) {
                format.write(field.words(), out);
            }
        }
    }

    private void write(int[] words, OutputStream out) throws IOException {
        for (int at = 0; at < words.length; at += BUFFER_WORDS) {
            int count = Math.min(BUFFER_WORDS, words.length - at);
            asWords.duplicate().put(words, at, count);
            out.write(buffer, 0, count * Integer.BYTES);
        }
    }

    static Image read(DataInput in, InputStream words) throws IOException {
        ImageFormat format = new ImageFormat();
        long layout = in.readLong();
        Map<String, Integer> versions = VERSIONS.read(in);
        List<Part> parts = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String name = Codec.STRING.read(in);
            boolean disposable = in.readBoolean();
            BitSet holders = BitSet.valueOf(Codec.BYTES.read(in));
            require(holders.length() <= Store.MAX_ENTITIES, name, "has too many entities");
            List<Field> fields = new ArrayList<>();
            for (int columns = in.readInt(), rows = holders.cardinality(); columns > 0; columns--) {
                fields.add(format.read(rows, in, words));
            }
            parts.add(new Part(name, disposable, holders, fields));
        }
        checkHolders(parts);
        return new Image(layout, versions, parts);
    }

    private Field read(int rows, DataInput in, InputStream source) throws IOException {
        String name = Codec.STRING.read(in);
        int code = in.readUnsignedByte();
        require(code < ColumnType.values().length, name, "is of no known type");
        ColumnType type = ColumnType.values()[code];
        int width = in.readInt();
        require(
                type == ColumnType.INT
                        ? width >= 1
                        : width == (type == ColumnType.LONG || type == ColumnType.ENTITY ? 2 : 1),
                name,
                "has the wrong width");
        require((long) rows * width <= source.available() / Integer.BYTES, name, "lacks values");
        Field field = new Field(name, type, width, new int[rows * width], SYMBOLS.read(in), Codec.BYTES.read(in));
        for (int at = 0; at < field.words().length; at += BUFFER_WORDS) {
            int count = Math.min(BUFFER_WORDS, field.words().length - at);
            ByteStreams.readFully(source, buffer, 0, count * Integer.BYTES);
            asWords.duplicate().get(field.words(), at, count);
        }
        require(isValid(field), name, "holds an impossible value");
        return field;
    }

    private static boolean isValid(Field field) {
        return switch (field.type()) {
            case FLOAT -> areFinite(field.words());
            case SYMBOL -> areAtMost(field.words(), field.symbols().size());
            case VALUE ->
                areAtMost(field.words(), Integer.MAX_VALUE)
                        && Arrays.stream(field.words())
                                        .mapToLong(word -> Math.max(0, word - 1))
                                        .sum()
                                == field.values().length;
            case INT, LONG, ENTITY -> true;
        };
    }

    /** Only an exponent of all ones carries into the sign bit, and a loop with no branch is vectorised. */
    private static boolean areFinite(int[] words) {
        int signs = 0;
        for (int word : words) {
            signs |= (word & EXPONENT) + Integer.lowestOneBit(EXPONENT);
        }
        return signs >= 0;
    }

    private static boolean areAtMost(int[] words, int most) {
        int signs = 0;
        for (int word : words) {
            signs |= word | (most - word);
        }
        return signs >= 0;
    }

    /** The first two components are the slots ever used and the living entities. */
    private static void checkHolders(List<Part> parts) throws IOException {
        require(parts.size() >= 2 && parts.get(1).holders().get(Entity.WORLD), "the world entity", "is missing");
        for (int i = 1; i < parts.size(); i++) {
            BitSet strays = (BitSet) parts.get(i).holders().clone();
            strays.andNot(parts.get(Math.min(1, i - 1)).holders());
            require(strays.isEmpty(), parts.get(i).name(), "belongs to an entity that is not there");
        }
    }

    private static void require(boolean truth, String name, String otherwise) throws IOException {
        if (!truth) {
            throw new IOException(name + " " + otherwise);
        }
    }
}
