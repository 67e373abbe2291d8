package dev.tickwork.net.bits;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * Reads what a {@link BitWriter} wrote, by the same calls with the same limits. Reading past the end, or a value beyond
 * its limits, throws {@link MalformedBits}.
 */
public final class BitReader {
    private final byte[] bytes;
    private long position;

    /** Reads the array itself, so leave that unchanged. */
    public BitReader(byte[] bytes) {
        this.bytes = bytes;
    }

    public boolean bit() {
        return bits(1) != 0;
    }

    public long bits(int count) {
        checkArgument(count >= 0 && count <= Long.SIZE, "count must be from 0 to 64, got %s", count);
        require(count <= bitsLeft(), "the data ends too soon");
        long value = 0;
        for (int left = count; left > 0; ) {
            int used = (int) position & 7;
            int taken = Math.min(left, Byte.SIZE - used);
            value = value << taken | (((bytes[(int) (position >>> 3)] << used) & 0xFF) >>> (Byte.SIZE - taken));
            position += taken;
            left -= taken;
        }
        return value;
    }

    public int integer(int min, int max) {
        long value = min + bits(Ranges.bitsFor(min, max));
        require(value <= max, "a number is above its range");
        return (int) value;
    }

    public float real(float min, float max, float step) {
        return Ranges.fromSteps(integer(0, Ranges.steps(min, max, step)), min, max, step);
    }

    public long natural(int order) {
        checkArgument(order >>> 5 == 0, "order must be from 0 to 31, got %s", order);
        int digits = order;
        while (!bit()) {
            require(++digits <= 62, "a number is too long");
        }
        return (1L << digits | bits(digits)) - (1L << order);
    }

    /** As {@link #natural(int)}, for a number that may be no larger than the most. */
    public int natural(int order, int most) {
        long value = natural(order);
        require(value <= most, "a number is above its range");
        return (int) value;
    }

    public long signed(int order) {
        long folded = natural(order);
        return (folded >>> 1) ^ -(folded & 1);
    }

    public byte[] bytes() {
        long length = natural(Ranges.LENGTH_ORDER);
        require(length <= bitsLeft() / Byte.SIZE, "the data ends too soon");
        byte[] values = new byte[(int) length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) bits(Byte.SIZE);
        }
        return values;
    }

    /** Counts the zeros that fill the last byte too. */
    public long bitsLeft() {
        return (long) bytes.length * Byte.SIZE - position;
    }

    private static void require(boolean truth, String otherwise) {
        if (!truth) {
            throw new MalformedBits(otherwise);
        }
    }
}
