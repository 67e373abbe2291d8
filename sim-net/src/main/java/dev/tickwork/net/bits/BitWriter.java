package dev.tickwork.net.bits;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Packs values into bytes, highest bit first. A value that does not fit is refused, and nothing of it is written. */
public final class BitWriter {
    /** In the word that the next bit goes to, all after the last bit is 0. Later words are stale. */
    private long[] words = new long[8];

    private long position;

    public void bit(boolean value) {
        put(value ? 1 : 0, 1);
    }

    /** An unsigned number in 0 to 64 bits. */
    public void bits(long value, int count) {
        if (count < 0 || count > Long.SIZE || (count < Long.SIZE && value >>> count != 0)) {
            throw new IllegalArgumentException(value + " does not fit in " + count + " bits");
        }
        put(value, count);
    }

    /** From min to max, both included, in the fewest bits that tell them all apart. */
    public void integer(int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(value + " is not from " + min + " to " + max);
        }
        put((long) value - min, Ranges.bitsFor(min, max));
    }

    /** From min to max, as the nearest multiple of the step above min. */
    public void real(float value, float min, float max, float step) {
        int steps = Ranges.steps(min, max, step);
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(value + " is not from " + min + " to " + max);
        }
        integer(Ranges.toSteps(value, min, max, step), 0, steps);
    }

    /**
     * A number from 0 to 2^62 that is usually small, as an exponential Golomb code: below 2^order it takes order + 1
     * bits, and two more for each doubling.
     *
     * @param order from 0 to 31
     */
    public void natural(long value, int order) {
        if (value >>> 62 != 0 || order >>> 5 != 0) {
            throw new IllegalArgumentException(value + " cannot be written with order " + order);
        }
        long code = value + (1L << order);
        int digits = Long.SIZE - Long.numberOfLeadingZeros(code);
        int zeros = digits - order - 1;
        if (zeros + digits <= Long.SIZE) {
            put(code, zeros + digits);
        } else {
            put(0, zeros);
            put(code, digits);
        }
    }

    /** As {@link #natural}, for a number of either sign up to 2^61, which takes one bit more. */
    public void signed(long value, int order) {
        natural((value << 1) ^ (value >> 63), order);
    }

    /** An array of any length. */
    public void bytes(byte[] values) {
        natural(values.length, Ranges.LENGTH_ORDER);
        for (byte value : values) {
            put(Byte.toUnsignedInt(value), Byte.SIZE);
        }
    }

    /** All that another writer holds. */
    public void append(BitWriter other) {
        long count = other.position;
        for (int word = 0; count > 0; word++, count -= Long.SIZE) {
            int taken = (int) Math.min(count, Long.SIZE);
            put(other.words[word] >>> (Long.SIZE - taken), taken);
        }
    }

    public long bitCount() {
        return position;
    }

    /** Takes back all but the first so many bits. With 0, the writer is as new and keeps its memory. */
    public void truncate(long bitCount) {
        checkArgument(bitCount >= 0 && bitCount <= bitCount(), "there are not %s bits to keep", bitCount);
        position = bitCount;
        words[(int) (position >>> 6)] &= ~(-1L >>> (position & 63));
    }

    /** All that was written, with zeros to fill the last byte. */
    public byte[] toBytes() {
        byte[] all = new byte[(int) ((position + Byte.SIZE - 1) / Byte.SIZE)];
        int whole = all.length / Long.BYTES;
        ByteBuffer buffer = ByteBuffer.wrap(all);
        for (int i = 0; i < whole; i++) {
            buffer.putLong(words[i]);
        }
        for (long rest = words[whole]; buffer.hasRemaining(); rest <<= Byte.SIZE) {
            buffer.put((byte) (rest >>> (Long.SIZE - Byte.SIZE)));
        }
        return all;
    }

    /**
     * Up to 64 bits, which the caller has checked. The next word is written whether or not they reach it, since a
     * branch on that would often be mispredicted.
     */
    private void put(long value, int count) {
        int at = (int) (position >>> 6);
        int used = (int) position & 63;
        if (at + 1 == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        long atTop = value << (Long.SIZE - count);
        words[at] |= atTop >>> used;
        words[at + 1] = atTop << 1 << (63 - used);
        position += count;
    }
}
