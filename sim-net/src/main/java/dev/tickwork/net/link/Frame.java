package dev.tickwork.net.link;

/** The unit of a channel within a packet: a message, a part of one, or leave to send more. */
final class Frame {
    /** The most that one frame carries; longer messages are split. */
    static final int MAX_BYTES = 1160;

    /** The most that a frame takes beyond its bytes. */
    private static final int MAX_OVERHEAD = 8;

    enum Kind {
        /** A whole message or, on a reliable channel, the end of one. */
        MESSAGE,
        PART,
        CREDIT
    }

    final int channel;
    final Kind kind;

    /** Its meaning is the lane's. It has 16 bits on a reliable channel, and 32 in an unreliable part. */
    final int id;

    final byte[] bytes;

    Frame(int channel, Kind kind, int id, byte[] bytes) {
        this.channel = channel;
        this.kind = kind;
        this.id = id;
        this.bytes = bytes;
    }

    int size() {
        return bytes.length + MAX_OVERHEAD;
    }
}
