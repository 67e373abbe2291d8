package dev.tickwork.dungeon;

/** Sets of the cells of a room of one size: a bit to a cell, row after row, in as many words as it takes. */
final class Bitboards {
    final int width;
    final int height;
    final int cells;
    final int words;
    final long[] all;

    private final long[] notFirstColumn;
    private final long[] notLastColumn;

    Bitboards(int width, int height) {
        this.width = width;
        this.height = height;
        cells = width * height;
        words = (cells + 63) / 64;
        all = new long[words];
        notFirstColumn = new long[words];
        notLastColumn = new long[words];
        for (int cell = 0; cell < cells; cell++) {
            put(all, cell, true);
            put(notFirstColumn, cell, cell % width > 0);
            put(notLastColumn, cell, cell % width < width - 1);
        }
    }

    static void put(long[] set, int bit, boolean member) {
        set[bit >> 6] = (set[bit >> 6] & ~(1L << bit)) | ((member ? 1L : 0L) << bit);
    }

    /** The 64 bits from any position on. Those beyond the array's ends are arbitrary, for the caller to mask. */
    static long window(long[] sets, int bit) {
        int word = bit >> 6;
        return (sets[Math.max(word, 0)] >>> bit) | (sets[Math.min(word + 1, sets.length - 1)] << 1 << ~bit);
    }

    /** One word of a set together with the four neighbours of its cells. It may hold bits past the last cell. */
    long spread(long[] set, int word) {
        return spread(word > 0 ? set[word - 1] : 0, set[word], word + 1 < words ? set[word + 1] : 0, word);
    }

    /** Shifts by the width go in two steps, since Java takes a shift of 64 for none. */
    private long spread(long earlier, long own, long later, int word) {
        return own
                | (((own << 1) | (earlier >>> 63)) & notFirstColumn[word])
                | (((own >>> 1) | (later << 63)) & notLastColumn[word])
                | (own << 1 << (width - 1))
                | (earlier >>> (64 - width))
                | (own >>> 1 >>> (width - 1))
                | (later << (64 - width));
    }

    /** Grows a set over all open cells that are joined to it, a whole front at each step. */
    void flood(long[] set, long[] open) {
        if (words == 1) {
            long own = set[0];
            for (long last = 0; own != last; ) {
                last = own;
                own = spread(0, spread(0, own, 0, 0) & open[0], 0, 0) & open[0];
            }
            set[0] = own;
            return;
        }
        // A room has at most 64 words, so one word lists those that may yet grow.
        long everyWord = -1L >>> -words;
        for (long pending = everyWord; pending != 0; ) {
            int word = Long.numberOfTrailingZeros(pending);
            long next = spread(set, word) & open[word];
            if (next == set[word]) {
                pending &= pending - 1;
            } else {
                set[word] = alongRows(next, open[word], word);
                pending |= (1L << word << 1 | 1L << word >>> 1) & everyWord;
            }
        }
    }

    /** Grows a word's cells east and west as far as it is open, in strides that double (Kogge and Stone, 1973). */
    private long alongRows(long cells, long open, int word) {
        long grown = cells;
        long east = open & notFirstColumn[word];
        long west = open & notLastColumn[word];
        for (int stride = 1; stride < 64; stride *= 2) {
            grown |= (grown << stride & east) | (grown >>> stride & west);
            east &= east << stride;
            west &= west >>> stride;
        }
        return grown;
    }
}
