package dev.tickwork.net.bits;

import static com.google.common.base.Preconditions.checkArgument;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Packs values into bytes, highest bit first. A value that does not fit is refused, and nothing of it is written. */
public final class BitWriter {
    private byte[] bytes = new byte[64];
    private int flushed;

    /** The last bits written, fewer than 32, in the low end. Those above them are stale. */
    private long pending;

    private int pendingBits;

    public void bit(boolean value) {
        put(value ? 1 : 0, 1);
    }

    /** An unsigned number in 0 to 64 bits. */
    public void bits(long value, int count) {
        if (count < 0 || count > Long.SIZE || (count < Long.SIZE && value >>> count != 0)) {
            throw new IllegalArgumentException(value + " does not fit in " + count + " bits");
        }
        if (count > Integer.SIZE) {
            put(value >>> Integer.SIZE, count - Integer.SIZE);
            put(value & 0xFFFF_FFFFL, Integer.SIZE);
        } else {
            put(value, count);
        }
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
        if (zeros + digits <= Integer.SIZE) {
            put(code, zeros + digits);
        } else {
            bits(0, zeros);
            bits(code, digits);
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

    public long bitCount() {
        return (long) flushed * Byte.SIZE + pendingBits;
    }

    /** Takes back all but the first so many bits. With 0, the writer is as new and keeps its memory. */
    public void truncate(long bitCount) {
        checkArgument(bitCount >= 0 && bitCount <= bitCount(), "there are not %s bits to keep", bitCount);
        int words = (int) (bitCount / Integer.SIZE);
        if (words * Integer.BYTES < flushed) {
            flushed = words * Integer.BYTES;
            pending = ByteBuffer.wrap(bytes).getInt(flushed);
            pendingBits = Integer.SIZE;
        }
        int kept = (int) (bitCount % Integer.SIZE);
        pending >>>= pendingBits - kept;
        pendingBits = kept;
    }

    /** All that was written, with zeros to fill the last byte. */
    public byte[] toBytes() {
        byte[] all = Arrays.copyOf(bytes, flushed + (pendingBits + Byte.SIZE - 1) / Byte.SIZE);
        long rest = pending << (Long.SIZE - pendingBits);
        for (int at = flushed; at < all.length; at++, rest <<= Byte.SIZE) {
            all[at] = (byte) (rest >>> (Long.SIZE - Byte.SIZE));
        }
        return all;
    }

    /** Up to 32 bits, which the caller has checked. */
    private void put(long value, int count) {
        pending = pending << count | value;
        pendingBits += count;
        if (pendingBits >= Integer.SIZE) {
            flush();
        }
    }

    private void flush() {
        if (flushed == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * flushed);
        }
        pendingBits -= Integer.SIZE;
        int word = (int) (pending >>> pendingBits);
        bytes[flushed] = (byte) (word >>> 24);
        bytes[flushed + 1] = (byte) (word >>> 16);
        bytes[flushed + 2] = (byte) (word >>> 8);
        bytes[flushed + 3] = (byte) word;
        flushed += Integer.BYTES;
    }
}
