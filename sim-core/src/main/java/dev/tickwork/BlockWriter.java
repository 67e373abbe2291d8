package dev.tickwork;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Cuts what is written to it into {@link Blocks}. Closing it frees the compressor, and leaves the stream open. */
@SuppressWarnings("EnumOrdinal") // The format fixes the order.
final class BlockWriter extends OutputStream {
    private static final int CHECKSUM = Integer.BYTES;
    private static final int FIRST_LENGTH = 1 << 12;

    private final OutputStream out;
    private @Nullable Deflater deflater;

    /** Each has room for a block's head before its bytes, and for the checksum after them. */
    private byte[] plain = new byte[Blocks.BLOCK_HEAD + FIRST_LENGTH + CHECKSUM];

    private byte[] packed = {};
    private byte[] shuffled = {};
    private int length;
    private int number;
    private Blocks.Kind kind = Blocks.Kind.END;
    private Blocks.Packing packing = Blocks.Packing.STORED;

    BlockWriter(OutputStream out) {
        this.out = out;
    }

    void begin(Blocks.Kind sectionKind, Blocks.Packing sectionPacking) {
        kind = sectionKind;
        packing = sectionPacking;
        number = 0;
    }

    void end() throws IOException {
        emit(Blocks.LAST);
    }

    @Override
    public void write(int value) throws IOException {
        makeRoom();
        plain[Blocks.BLOCK_HEAD + length++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        for (int done = 0; done < count; ) {
            int part = Math.min(count - done, makeRoom());
            System.arraycopy(bytes, from + done, plain, Blocks.BLOCK_HEAD + length, part);
            length += part;
            done += part;
        }
    }

    @Override
    public void close() {
        if (deflater != null) {
            deflater.end();
        }
    }

    /** Returns how many bytes now fit, which is at least one. */
    private int makeRoom() throws IOException {
        if (length == Blocks.MAX_LENGTH) {
            emit(0);
        } else if (Blocks.BLOCK_HEAD + length + CHECKSUM == plain.length) {
            plain = Arrays.copyOf(plain, Blocks.BLOCK_HEAD + Math.min(Blocks.MAX_LENGTH, 4 * length) + CHECKSUM);
        }
        return plain.length - Blocks.BLOCK_HEAD - CHECKSUM - length;
    }

    private void emit(int flags) throws IOException {
        if (number >= Blocks.MAX_SECTION_BYTES / Blocks.MAX_LENGTH) {
            throw new IOException("the state is above the limit of " + (Blocks.MAX_SECTION_BYTES >> 20) + " MB");
        }
        int size = packing == Blocks.Packing.STORED ? length : deflate();
        boolean isPacked = size < length;
        byte[] block = isPacked ? packed : plain;
        ByteBuffer.wrap(block)
                .put((byte) kind.ordinal())
                .put((byte) ((isPacked ? packing : Blocks.Packing.STORED).ordinal() | flags))
                .putShort((short) number++)
                .putInt(length)
                .putInt(size)
                .putInt(Blocks.BLOCK_HEAD + size, Blocks.checksum(block, Blocks.BLOCK_HEAD + size));
        length = 0;
        out.write(block, 0, Blocks.BLOCK_HEAD + size + CHECKSUM);
    }

    /** Returns the packed length, or the plain one if packing gains nothing. */
    private int deflate() {
        if (deflater == null) {
            deflater = new Deflater(Deflater.BEST_SPEED, true);
        }
        if (packed.length < plain.length) {
            packed = new byte[plain.length];
        }
        deflater.reset();
        if (packing == Blocks.Packing.SHUFFLED) {
            deflater.setInput(shuffle(), 0, length);
        } else {
            deflater.setInput(plain, Blocks.BLOCK_HEAD, length);
        }
        deflater.finish();
        int size = 0;
        while (!deflater.finished() && size < length) {
            size += deflater.deflate(packed, Blocks.BLOCK_HEAD + size, length - size);
        }
        return size;
    }

    private byte[] shuffle() {
        if (shuffled.length < length) {
            shuffled = new byte[length];
        }
        int words = length / Integer.BYTES;
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            for (int word = 0; word < words; word++) {
                shuffled[plane * words + word] = plain[Blocks.BLOCK_HEAD + word * Integer.BYTES + plane];
            }
        }
        return shuffled;
    }
}
