package dev.tickwork.net.link;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Ints;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;

/** A server and its clients on simulated time, which starts just short of where a long overflows. */
final class Rig {
    static final int LOOSE = 0;
    static final int URGENT = 1;
    static final int PATIENT = 2;
    static final List<Channel> CHANNELS = List.of(Channel.UNRELIABLE, Channel.reliable(0), Channel.reliable(0.2f));
    static final long CONTENT = 42;
    static final Conditions AWFUL = new Conditions(0.1f, 0.03f, 0.3f, 0.5f, 0.1f, 0.1f);

    final MemoryNetwork network = new MemoryNetwork();
    final Tap serverPort = new Tap(network.open());
    final List<Connection> clients = new ArrayList<>();
    final List<Connection> accepted = new ArrayList<>();
    final Listener listener;
    Admission admission = (from, ticket) -> Verdict.accept(CONTENT, CHANNELS, null);
    int admissions;
    long now = Long.MAX_VALUE - 3_000_000_000L;
    long frame = 16_666_667;

    /** Both ends of a connection, and what is under the client. */
    record Pair(Connection client, Connection server, Tap tap, SimulatedLink link) {}

    Rig() {
        this(8);
    }

    Rig(int seats) {
        listener = new Listener(serverPort, seats, (from, ticket) -> {
            admissions++;
            return admission.admit(from, ticket);
        });
    }

    Connection dial(Transport transport) {
        return dial(transport, CONTENT, new byte[0], CHANNELS);
    }

    Connection dial(Transport transport, long content, byte[] ticket, List<Channel> channels) {
        Connection client = Connection.dial(transport, serverPort.address(), content, ticket, channels, now);
        clients.add(client);
        return client;
    }

    Pair connect() {
        return connect(Conditions.PERFECT, 1);
    }

    Pair connect(Conditions conditions, long seed) {
        SimulatedLink link = new SimulatedLink(network.open(), conditions, seed);
        Tap tap = new Tap(link);
        Connection client = dial(tap);
        until(() -> client.state() != Connection.State.CONNECTING);
        assertThat(client.state()).as(client.reason()).isEqualTo(Connection.State.OPEN);
        return new Pair(client, accepted.get(accepted.size() - 1), tap, link);
    }

    void step() {
        now += frame;
        clients.forEach(client -> client.flush(now));
        listener.receive(now);
        for (Connection next; (next = listener.accept()) != null; ) {
            accepted.add(next);
        }
        listener.flush(now);
        clients.forEach(client -> client.receive(now));
    }

    void run(double seconds) {
        for (long i = Math.round(seconds * 1e9 / frame); i > 0; i--) {
            step();
        }
    }

    void until(BooleanSupplier done) {
        for (int i = 0; !done.getAsBoolean(); i++) {
            assertThat(i).as("steps waited").isLessThan(20_000);
            step();
        }
    }

    static byte[] number(int value) {
        return Ints.toByteArray(value);
    }

    static byte[] noise(Random random, int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    static List<byte[]> drain(Connection connection, int channel) {
        List<byte[]> messages = new ArrayList<>();
        for (byte[] next; (next = connection.poll(channel)) != null; ) {
            messages.add(next);
        }
        return messages;
    }

    /** Keeps the first 2,000 datagrams sent since it was cleared, and sees that none is too long. */
    static final class Tap implements Transport {
        final Transport inner;
        final List<byte[]> sent = new ArrayList<>();
        long count;

        Tap(Transport inner) {
            this.inner = inner;
        }

        @Override
        public void send(long now, SocketAddress to, byte[] bytes, int length) {
            if (length >= 1200) {
                throw new AssertionError("a datagram of " + length + " bytes");
            }
            count++;
            if (sent.size() < 2000) {
                sent.add(Arrays.copyOf(bytes, length));
            }
            inner.send(now, to, bytes, length);
        }

        @Override
        public SocketAddress receive(long now, ByteBuffer into) {
            return inner.receive(now, into);
        }

        @Override
        public SocketAddress address() {
            return inner.address();
        }

        @Override
        public void close() {
            inner.close();
        }
    }
}
