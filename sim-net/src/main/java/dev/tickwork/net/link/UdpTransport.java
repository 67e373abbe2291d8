package dev.tickwork.net.link;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;

/** A UDP socket. */
public final class UdpTransport implements Transport {
    private static final int RECEIVE_BUFFER = 1 << 20;

    private final DatagramChannel socket;
    private final InetSocketAddress address;

    private UdpTransport(DatagramChannel socket) throws IOException {
        this.socket = socket;
        this.address = (InetSocketAddress) socket.getLocalAddress();
    }

    /** On loopback, so that it reaches this machine alone. Port 0 takes any free one. */
    public static UdpTransport open(int port) {
        return open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /** Throws {@link UncheckedIOException} if the address is taken or is not this machine's. */
    public static UdpTransport open(InetSocketAddress address) {
        try {
            DatagramChannel socket = DatagramChannel.open();
            try {
                socket.configureBlocking(false);
                socket.setOption(StandardSocketOptions.SO_RCVBUF, RECEIVE_BUFFER);
                return new UdpTransport(socket.bind(address));
            } catch (IOException | RuntimeException e) {
                socket.close();
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot open " + address + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void send(long now, SocketAddress to, byte[] bytes, int length) {
        try {
            socket.send(ByteBuffer.wrap(bytes, 0, length), to);
        } catch (IOException ignored) {
            // A lost datagram like any other: one peer with no route must not stop a server.
        }
    }

    @Override
    public @Nullable SocketAddress receive(long now, ByteBuffer into) {
        try {
            return socket.isOpen() ? socket.receive(into) : null;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot receive on " + address, e);
        }
    }

    @Override
    public InetSocketAddress address() {
        return address;
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot close " + address, e);
        }
    }
}
