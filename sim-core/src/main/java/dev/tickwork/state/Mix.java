package dev.tickwork.state;

/** The 64-bit mixing behind state hashes and random draws. Not cryptographic. */
public final class Mix {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Mix() {}

    /** Folds a value into a hash so that each bit of either affects all of the result (SplitMix64's finaliser). */
    public static long of(long hash, long value) {
        long z = hash + (value + 1) * GOLDEN;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = of(hash, text.charAt(i));
        }
        return hash;
    }

    /** Sums a hash of each pair of words and its position: with no chain between them, the CPU overlaps the pairs. */
    static long of(int[] words, int length) {
        long sum = (length & 1) == 0 ? 0 : of(length, words[length - 1]);
        for (int i = 0; i + 1 < length; i += 2) {
            sum += of((long) words[i] << 32 | Integer.toUnsignedLong(words[i + 1]), i);
        }
        return sum;
    }
}
