package dev.tickwork.content;

/**
 * Refuses a file whose parsed form would fill about half the heap. A value of two bytes becomes a hundred bytes of
 * objects, so a limit on the size of files is not enough, and any fixed count would be too high for a phone or too low
 * for a server.
 */
final class HeapShare {
    private static final int HEAP_BYTES_PER_VALUE = 256;

    private final String file;
    private final long heap = Runtime.getRuntime().maxMemory();
    private long values;

    HeapShare(String file) {
        this.file = file;
    }

    /** Counts keys and values, or elements and attributes. */
    void take(int count) {
        values += count;
        if (values > heap / HEAP_BYTES_PER_VALUE) {
            throw new ContentException(
                    Place.of(file),
                    "the file holds more than the limit of " + heap / HEAP_BYTES_PER_VALUE + " values for a heap of "
                            + (heap >> 20) + " MB; make it smaller, or give Java more memory with -Xmx");
        }
    }
}
