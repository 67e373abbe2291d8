package dev.tickwork.net.link;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Carries datagrams, which may be lost, repeated or reordered. It never blocks. Once closed, it carries nothing. */
public interface Transport extends AutoCloseable {
    /** Sends the first so many bytes, and keeps no hold on the array. */
    void send(long now, SocketAddress to, byte[] bytes, int length);

    /**
     * Puts the next datagram at the buffer's position, and drops what does not fit.
     *
     * @return who sent it, or null if none is waiting
     */
    @Nullable
    SocketAddress receive(long now, ByteBuffer into);

    SocketAddress address();

    @Override
    void close();
}
