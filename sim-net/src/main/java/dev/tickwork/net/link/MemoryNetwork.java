package dev.tickwork.net.link;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Transports within one thread that reach each other at once. Each holds 4,096 datagrams and drops any more. */
public final class MemoryNetwork {
    private static final int QUEUE = 4096;

    private final Map<SocketAddress, Port> ports = new HashMap<>();
    private int opened;

    public MemoryNetwork() {}

    /** A transport with an address of its own. */
    public Transport open() {
        Port port = new Port(new Address(++opened));
        ports.put(port.address, port);
        return port;
    }

    private final class Port implements Transport {
        private final SocketAddress address;
        private final Queue<Datagram> waiting = new ArrayDeque<>();

        Port(SocketAddress address) {
            this.address = address;
        }

        @Override
        public void send(long now, SocketAddress to, byte[] bytes, int length) {
            Port target = ports.get(to);
            if (target != null && target.waiting.size() < QUEUE && ports.containsKey(address)) {
                target.waiting.add(new Datagram(address, bytes, length));
            }
        }

        @Override
        public @Nullable SocketAddress receive(long now, ByteBuffer into) {
            Datagram next = waiting.poll();
            return next == null ? null : next.deliver(into);
        }

        @Override
        public SocketAddress address() {
            return address;
        }

        @Override
        public void close() {
            ports.remove(address);
            waiting.clear();
        }
    }

    /** There is one for each port, so it equals only itself. */
    private static final class Address extends SocketAddress {
        private static final long serialVersionUID = 1L;

        private final int number;

        Address(int number) {
            this.number = number;
        }

        @Override
        public String toString() {
            return "memory:" + number;
        }
    }
}
