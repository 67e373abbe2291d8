package dev.tickwork.net.link;

/** The bandwidth of one direction. */
final class Meter {
    private static final int IP_AND_UDP_HEADER = 28;
    private static final long PERIOD = Seconds.toNanos(1);

    private long bytes;
    private long periodStart;
    private long bytesAtStart;
    private float bitsPerSecond;

    Meter(long now) {
        periodStart = now;
    }

    void count(byte[] datagram) {
        bytes += datagram.length + IP_AND_UDP_HEADER;
    }

    void advance(long now) {
        if (now - periodStart >= PERIOD) {
            bitsPerSecond = (bytes - bytesAtStart) * Byte.SIZE / Seconds.ofNanos(now - periodStart);
            periodStart = now;
            bytesAtStart = bytes;
        }
    }

    long bytes() {
        return bytes;
    }

    float bitsPerSecond() {
        return bitsPerSecond;
    }
}
