package dev.tickwork.net.link;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A datagram on its way, with the address of the other end. */
final class Datagram {
    final SocketAddress peer;
    final byte[] bytes;

    Datagram(SocketAddress peer, byte[] bytes, int length) {
        this.peer = peer;
        this.bytes = Arrays.copyOf(bytes, length);
    }

    /** The next one waiting, cut to the size of the scratch buffer. */
    static @Nullable Datagram receive(Transport transport, long now, byte[] scratch) {
        ByteBuffer buffer = ByteBuffer.wrap(scratch);
        SocketAddress from = transport.receive(now, buffer);
        return from == null ? null : new Datagram(from, scratch, buffer.position());
    }

    /** As {@link Transport#receive} does. */
    SocketAddress deliver(ByteBuffer into) {
        into.put(bytes, 0, Math.min(bytes.length, into.remaining()));
        return peer;
    }
}
