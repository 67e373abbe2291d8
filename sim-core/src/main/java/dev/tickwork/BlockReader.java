package dev.tickwork;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads and checks {@link Blocks}, a section at a time, and never a byte beyond. */
@SuppressWarnings("EnumOrdinal") // The format fixes the order.
final class BlockReader {
    private final InputStream in;
    private final Blocks.Format format;
    private long position;

    BlockReader(InputStream in, Blocks.Format format) throws IOException {
        this(in, format, Blocks.HEAD);
        byte[] head = new byte[Blocks.HEAD];
        int length = ByteStreams.read(in, head, 0, head.length);
        if (length == 0) {
            throw new BadFile("the file is empty; use another copy");
        }
        if (!begins(head, length, format)) {
            Blocks.Format other = format == Blocks.Format.SAVE ? Blocks.Format.REPLAY : Blocks.Format.SAVE;
            throw new BadFile(
                    begins(head, length, other)
                            ? "this is a " + other + ", not a " + format
                            : "this is no Tickwork " + format + ", or its first bytes are damaged");
        }
        if (length < head.length) {
            throw cutShort(length);
        }
        checkSum(head, 0);
        int version = ByteBuffer.wrap(head).getInt(format.magic().length);
        if (version != Blocks.VERSION) {
            throw new BadFile("the " + format + " is in format " + Integer.toUnsignedString(version)
                    + ", and this release of Tickwork reads up to " + Blocks.VERSION + "; open it with a later one");
        }
    }

    /** For a stream that starts at a section, so many bytes into its file. */
    BlockReader(InputStream in, Blocks.Format format, long position) {
        this.in = in;
        this.format = format;
        this.position = position;
    }

    private static boolean begins(byte[] head, int length, Blocks.Format format) {
        int known = Math.min(length, format.magic().length);
        return Arrays.equals(Arrays.copyOf(head, known), Arrays.copyOf(format.magic(), known));
    }

    /** Where the next section starts. */
    long position() {
        return position;
    }

    Section next(Blocks.Kind wanted) throws IOException {
        long start = position;
        Section section = next();
        if (section.kind != wanted) {
            throw damaged(start);
        }
        return section;
    }

    Section next() throws IOException {
        List<Section.Block> blocks = new ArrayList<>();
        long packed = 0;
        for (int kind = -1; ; ) {
            long start = position;
            byte[] head = new byte[Blocks.BLOCK_HEAD];
            fill(head, 0);
            ByteBuffer fields = ByteBuffer.wrap(head);
            kind = blocks.isEmpty() ? Byte.toUnsignedInt(head[0]) : kind;
            int packing = head[1] & (Blocks.LAST - 1);
            int length = fields.getInt(4);
            int size = fields.getInt(8);
            if (head[0] != kind
                    || kind >= Blocks.Kind.values().length
                    || packing >= Blocks.Packing.values().length
                    || fields.getShort(2) != blocks.size()
                    || blocks.size() >= Blocks.MAX_SECTION_BYTES / Blocks.MAX_LENGTH
                    || length > Blocks.MAX_LENGTH
                    || size < 0
                    || (packing == Blocks.Packing.STORED.ordinal() ? size != length : size >= length)) {
                throw damaged(start);
            }
            byte[] block = Arrays.copyOf(head, head.length + size + Integer.BYTES);
            fill(block, head.length);
            checkSum(block, start);
            // It unpacks to no less, so a file too large to hold is refused before it is all read.
            packed += size;
            Blocks.checkUnpacked(packed);
            blocks.add(new Section.Block(Blocks.Packing.values()[packing], length, block));
            if ((head[1] & Blocks.LAST) != 0) {
                return new Section(Blocks.Kind.values()[kind], blocks);
            }
        }
    }

    private void fill(byte[] bytes, int from) throws IOException {
        int read = ByteStreams.read(in, bytes, from, bytes.length - from);
        position += read;
        if (from + read < bytes.length) {
            throw cutShort(position);
        }
    }

    private void checkSum(byte[] bytes, long start) throws BadFile {
        int covered = bytes.length - Integer.BYTES;
        if (ByteBuffer.wrap(bytes).getInt(covered) != Blocks.checksum(bytes, covered)) {
            throw damaged(start);
        }
    }

    private BadFile cutShort(long length) {
        return new BadFile("the " + format + " is cut short or damaged: it ends too soon, after " + length
                + " bytes; use another copy");
    }

    private BadFile damaged(long start) {
        return new BadFile("the " + format + " is damaged in the block at byte " + start + "; use another copy");
    }
}
