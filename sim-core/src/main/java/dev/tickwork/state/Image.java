package dev.tickwork.state;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * A copy of a store that describes itself: every component, column and symbol goes by name, and objects are bytes. So
 * it outlives the process and, unlike a {@link Snapshot}, the version of the game. Immutable. Games use {@code Save}.
 */
public final class Image {

    /** A symbol, by its kind and name as in {@code prefab:mage}. */
    record Named(String name, List<String> shape) {}

    /**
     * One column.
     *
     * @param name without its component's
     * @param words of the holders alone, in slot order; for a symbol or a value, 0 is null and any other word is one
     *     more than the position in {@code symbols} or the length in {@code values}
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Field(String name, ColumnType type, int width, int[] words, List<Named> symbols, byte[] values) {
        static Field plain(String name, ColumnType type, int width, int[] words) {
            return new Field(name, type, width, words, List.of(), new byte[0]);
        }
    }

    /** One component. */
    record Part(String name, boolean disposable, BitSet holders, List<Field> fields) {}

    /** Equal to that of a store only if this fits it as it is. */
    final long layout;

    /** The latest {@link Upgrade} of each owner at the time. */
    final Map<String, Integer> versions;

    final List<Part> parts;

    Image(long layout, Map<String, Integer> versions, List<Part> parts) {
        this.layout = layout;
        this.versions = versions;
        this.parts = parts;
    }

    /** Writes all but the columns' words. */
    public void writeBytes(DataOutput out) throws IOException {
        ImageFormat.writeBytes(this, out);
    }

    /** Writes the columns' 32-bit words, which compress best on their own. */
    public void writeWords(OutputStream out) throws IOException {
        ImageFormat.writeWords(this, out);
    }

    /** Reads and checks what was written. The stream of words must know how many bytes are {@code available}. */
    public static Image read(DataInput bytes, InputStream words) throws IOException {
        return ImageFormat.read(bytes, words);
    }
}
