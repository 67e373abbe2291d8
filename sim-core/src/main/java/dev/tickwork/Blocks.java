package dev.tickwork;

import dev.tickwork.content.ContentException;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import dev.tickwork.files.SafeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/**
 * The framing that saves and replays share: a head, and then sections of checksummed blocks. Numbers are big-endian.
 *
 * <pre>
 * head    8 bytes of magic, u32 format version, u32 CRC-32 of both
 * block   u8 kind, u8 packing (+128 on a section's last), u16 number in the section, u32 length, u32 packed length,
 *         the packed bytes, u32 CRC-32 of all these
 * </pre>
 */
final class Blocks {
    static final int VERSION = 1;
    static final int MAX_LENGTH = 1 << 17;
    static final int MAX_SECTION_BYTES = 1 << 30;
    static final int HEAD = 16;
    static final int BLOCK_HEAD = 12;
    static final int LAST = 0x80;

    enum Format {
        SAVE("TWSAVE\r\n"),
        REPLAY("TWPLAY\r\n");

        /** Its line end shows up a transfer as text. */
        private final String magic;

        Format(String magic) {
            this.magic = magic;
        }

        byte[] magic() {
            return magic.getBytes(StandardCharsets.US_ASCII);
        }

        void writeHead(OutputStream out) throws IOException {
            ByteBuffer head = ByteBuffer.allocate(HEAD).put(magic()).putInt(VERSION);
            out.write(head.putInt(checksum(head.array(), HEAD - Integer.BYTES)).array());
        }

        @Override
        public String toString() {
            return Names.fold(name());
        }
    }

    /** The order of this and the next is part of the format. */
    enum Kind {
        BYTES,
        WORDS,
        KEY_FRAME,
        JUMP,
        TICKS,
        END
    }

    enum Packing {
        STORED,
        DEFLATED,
        /** The first bytes of all words, then the second and so on, deflated: like bytes of a column are much alike. */
        SHUFFLED
    }

    private Blocks() {}

    static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    /** A small file may unpack to any size. Loading holds what is unpacked twice, so more than this could never fit. */
    static void checkUnpacked(long bytes) throws IOException {
        long heap = Runtime.getRuntime().maxMemory();
        long room = heap / 2;
        if (bytes > room) {
            throw new IOException("it unpacks to more than the limit of " + (room >> 20) + " MB for a heap of "
                    + (heap >> 20) + " MB; give Java more memory with -Xmx");
        }
    }

    static ContentException unreadable(Place place, IOException failure) {
        ContentException refusal = new ContentException(
                place,
                failure instanceof BadFile
                        ? String.valueOf(failure.getMessage())
                        : "cannot be read: " + SafeFile.explain(failure));
        refusal.initCause(failure);
        return refusal;
    }
}
