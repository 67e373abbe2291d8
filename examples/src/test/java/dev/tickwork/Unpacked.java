package dev.tickwork;

import com.google.common.base.Splitter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/**
 * Saves and replays with their checksums and compression taken off, so that a fuzzer's edits reach what lies beneath.
 * Each section is a mark, a byte for its kind, and its bytes. The save in a key frame follows that frame's tick.
 */
public final class Unpacked {
    private static final String MARK = "\n--\n";
    private static final List<Blocks.Kind> KINDS = List.of(Blocks.Kind.values());

    private Unpacked() {}

    public static byte[] of(byte[] file) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        unpack(new ByteArrayInputStream(file), file[2] == 'S' ? Blocks.Format.SAVE : Blocks.Format.REPLAY, plain);
        return plain.toByteArray();
    }

    public static byte[] toSave(byte[] plain) throws IOException {
        return pack(plain, Blocks.Format.SAVE);
    }

    public static byte[] toReplay(byte[] plain) throws IOException {
        return pack(plain, Blocks.Format.REPLAY);
    }

    /** A small file with a section of so many megabytes. */
    public static byte[] saveOfZeros(int megabytes) throws IOException {
        byte[] one = toSave(bytes(MARK + "\0".repeat(1 + Blocks.MAX_LENGTH)));
        ByteBuffer block = ByteBuffer.wrap(Arrays.copyOfRange(one, Blocks.HEAD, one.length));
        int covered = block.capacity() - Integer.BYTES;
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Blocks.Format.SAVE.writeHead(file);
        for (int i = 0, count = megabytes * ((1 << 20) / Blocks.MAX_LENGTH); i < count; i++) {
            block.put(1, (byte) (i == count - 1 ? one[Blocks.HEAD + 1] : one[Blocks.HEAD + 1] ^ Blocks.LAST))
                    .putShort(2, (short) i);
            file.write(block.putInt(covered, Blocks.checksum(block.array(), covered))
                    .array());
        }
        try (BlockWriter words = new BlockWriter(file)) {
            words.begin(Blocks.Kind.WORDS, Blocks.Packing.STORED);
            words.end();
        }
        return file.toByteArray();
    }

    private static void unpack(InputStream in, Blocks.Format format, OutputStream plain) throws IOException {
        BlockReader blocks = new BlockReader(in, format);
        while (in.available() > 0) {
            Section section = blocks.next();
            plain.write(bytes(MARK + (char) KINDS.indexOf(section.kind)));
            if (holdsSave(section.kind)) {
                plain.write(section.readNBytes(Long.BYTES));
                unpack(section, Blocks.Format.SAVE, plain);
            }
            section.transferTo(plain);
        }
    }

    /** What does not start with the mark is left as it is, to try the framing itself. */
    private static byte[] pack(byte[] plain, Blocks.Format format) throws IOException {
        String text = new String(plain, StandardCharsets.ISO_8859_1);
        return text.startsWith(MARK)
                ? pack(Splitter.on(MARK).omitEmptyStrings().split(text).iterator(), format, Integer.MAX_VALUE)
                : plain;
    }

    private static byte[] pack(Iterator<String> sections, Blocks.Format format, int most) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        format.writeHead(file);
        try (BlockWriter blocks = new BlockWriter(file)) {
            for (int i = 0; i < most && sections.hasNext(); i++) {
                String section = sections.next();
                Blocks.Kind kind = KINDS.get(section.charAt(0) % KINDS.size());
                blocks.begin(kind, section.length() % 4 == 1 ? Blocks.Packing.SHUFFLED : Blocks.Packing.DEFLATED);
                blocks.write(bytes(section.substring(1)));
                if (holdsSave(kind) && format == Blocks.Format.REPLAY) {
                    blocks.write(pack(sections, Blocks.Format.SAVE, 2));
                }
                blocks.end();
            }
        }
        return file.toByteArray();
    }

    private static boolean holdsSave(Blocks.Kind kind) {
        return kind == Blocks.Kind.JUMP || kind == Blocks.Kind.KEY_FRAME;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
