package dev.tickwork;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The bytes of one section of a file. Its blocks have passed their checksums, and are unpacked as they are read. */
final class Section extends InputStream {
    /** A block as it is in the file, head and checksum included. */
    @SuppressWarnings("ArrayRecordComponent")
    record Block(Blocks.Packing packing, int length, byte[] bytes) {}

    final Blocks.Kind kind;
    private final Iterator<Block> blocks;
    private int available;
    private byte[] plain = {};
    private int at;
    private int end;
    private byte[] inflated = {};
    private byte[] unshuffled = {};

    Section(Blocks.Kind kind, List<Block> blocks) {
        this.kind = kind;
        this.blocks = blocks.iterator();
        this.available = blocks.stream().mapToInt(Block::length).sum();
    }

    @Override
    public int available() {
        return available;
    }

    @Override
    public int read() throws IOException {
        if (!hasMore()) {
            return -1;
        }
        available--;
        return Byte.toUnsignedInt(plain[at++]);
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
        if (most == 0 || !hasMore()) {
            return most == 0 ? 0 : -1;
        }
        int count = Math.min(most, end - at);
        System.arraycopy(plain, at, into, from, count);
        at += count;
        available -= count;
        return count;
    }

    private boolean hasMore() throws IOException {
        while (at == end && blocks.hasNext()) {
            Block block = blocks.next();
            plain = switch (block.packing) {
                case STORED -> block.bytes;
                case DEFLATED -> inflate(block);
                case SHUFFLED -> unshuffle(inflate(block), block.length);
            };
            at = block.packing == Blocks.Packing.STORED ? Blocks.BLOCK_HEAD : 0;
            end = at + block.length;
        }
        return at < end;
    }

    private byte[] inflate(Block block) throws IOException {
        if (inflated.length < block.length) {
            inflated = new byte[block.length];
        }
        Inflater inflater = new Inflater(true);
        try {
            // With the checksum, since zlib may ask for a byte beyond a raw stream.
            inflater.setInput(block.bytes, Blocks.BLOCK_HEAD, block.bytes.length - Blocks.BLOCK_HEAD);
            if (inflater.inflate(inflated, 0, block.length) != block.length) {
                throw new IOException("a block is shorter than it says");
            }
            return inflated;
        } catch (DataFormatException e) {
            throw new IOException("a block cannot be unpacked", e);
        } finally {
            inflater.end();
        }
    }

    private byte[] unshuffle(byte[] planes, int length) {
        if (unshuffled.length < length) {
            unshuffled = new byte[length];
        }
        int words = length / Integer.BYTES;
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            for (int word = 0; word < words; word++) {
                unshuffled[word * Integer.BYTES + plane] = planes[plane * words + word];
            }
        }
        return unshuffled;
    }
}
