package dev.tickwork.net.link;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The client's half of the handshake. It repeats a request until a cookie comes, and then its response. */
final class Dialler {
    private static final long RETRY = Seconds.toNanos(0.1);

    private final Function<byte[], byte[]> responseTo;
    private byte[] packet;
    private boolean hasCookie;
    private long dueAt;

    Dialler(long token, long content, List<Channel> channels, byte[] ticket, long now) {
        responseTo = cookie -> Wire.response(token, cookie, content, channels, ticket);
        packet = Wire.request(token, Wire.PROTOCOL);
        dueAt = now;
    }

    /** Keeps to the first cookie, so that the server sees one attempt. */
    void challenge(long now, byte[] cookie) {
        if (!hasCookie && cookie.length == Cookies.SIZE) {
            hasCookie = true;
            packet = responseTo.apply(cookie);
            dueAt = now;
        }
    }

    byte @Nullable [] due(long now) {
        if (now - dueAt < 0) {
            return null;
        }
        dueAt = now + RETRY;
        return packet;
    }
}
