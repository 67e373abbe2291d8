package dev.tickwork.net.link;

import static com.google.common.base.Preconditions.checkArgument;

import java.net.SocketAddress;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A server's end of any number of connections on one transport, which it never closes. Each frame of the game:
 * {@link #receive}, {@link #accept} until null, use the connections, {@link #flush}.
 */
public final class Listener {
    static final int MAX_DATAGRAMS_A_RECEIVE = 4096;

    /** A connection, and the serial number of the cookie that it came in with. */
    private record Seat(Connection connection, long serial) {}

    private final Transport transport;
    private final int maxConnections;
    private final Admission admission;
    private final Cookies cookies = new Cookies();
    private final Attempts attempts = new Attempts();
    private final Map<SocketAddress, Seat> seats = new LinkedHashMap<>();
    private final Queue<Connection> unaccepted = new ArrayDeque<>();
    private boolean isClosed;

    public Listener(Transport transport, int maxConnections, Admission admission) {
        checkArgument(maxConnections > 0, "maxConnections must be above 0, got %s", maxConnections);
        this.transport = transport;
        this.maxConnections = maxConnections;
        this.admission = admission;
    }

    /** Reads up to 4,096 datagrams, and answers handshakes. */
    public void receive(long now) {
        Wire.drain(transport, now, MAX_DATAGRAMS_A_RECEIVE, envelope -> take(now, envelope));
        for (Seat seat : seats.values()) {
            seat.connection.advance(now);
        }
        forgetClosed();
    }

    /** The next new connection, or null. One that closes before it is taken is never returned. */
    public @Nullable Connection accept() {
        return unaccepted.poll();
    }

    public void flush(long now) {
        for (Seat seat : seats.values()) {
            seat.connection.flush(now);
        }
        forgetClosed();
    }

    /** Leaves every connection, and answers no one from now on. */
    public void close(long now) {
        isClosed = true;
        for (Seat seat : seats.values()) {
            seat.connection.close(now, "the server closed");
        }
        forgetClosed();
    }

    private void take(long now, Wire.Envelope envelope) {
        Seat seat = seats.get(envelope.datagram().peer);
        if (seat != null && seat.connection.hasToken(envelope.token())) {
            seat.connection.take(now, envelope);
        } else if (!isClosed && envelope.datagram().bytes.length >= Wire.PADDED) {
            if (envelope.kind() == Wire.Kind.REQUEST) {
                challenge(now, envelope);
            } else if (envelope.kind() == Wire.Kind.RESPONSE) {
                respond(now, envelope, seat);
            }
        }
    }

    private void challenge(long now, Wire.Envelope request) {
        long token = request.token();
        if (request.body().bits(Integer.SIZE) == Wire.PROTOCOL) {
            answer(now, request, Wire.challenge(token, cookies.issue(now, request.datagram().peer, token)));
        } else {
            answer(now, request, Wire.close(token, "other protocol"));
        }
    }

    private void respond(long now, Wire.Envelope response, @Nullable Seat seat) {
        long serial = cookies.serial(
                now, response.datagram().peer, response.token(), response.body().bytes());
        // Only a cookie newer than the seat's own shows that the client there has restarted.
        if (attempts.isNew(serial) && (seat == null || serial > seat.serial)) {
            // Spent first, in case the game's admission throws.
            attempts.record(now, serial, "refused");
            attempts.record(now, serial, judge(now, response, serial));
        }
        String refusal = attempts.refusal(serial);
        if (refusal != null) {
            answer(now, response, Wire.close(response.token(), refusal));
        }
    }

    /** Seats the client, or returns why not. */
    private @Nullable String judge(long now, Wire.Envelope response, long serial) {
        SocketAddress from = response.datagram().peer;
        long content = response.body().bits(Long.SIZE);
        long channels = response.body().bits(Long.SIZE);
        byte[] ticket = response.body().bytes();
        Wire.require(ticket.length <= Wire.MAX_TICKET, "the ticket is too long");
        forgetClosed();
        if (seats.size() >= maxConnections && !seats.containsKey(from)) {
            return "full";
        }
        Verdict verdict = admission.admit(from, ticket);
        if (verdict.refusal != null) {
            return "refused: " + verdict.refusal;
        }
        if (verdict.content != content || Wire.fingerprint(verdict.channels) != channels) {
            return "other content";
        }
        Connection connection =
                new Connection(transport, from, response.token(), verdict.channels, null, verdict.attachment, now);
        Seat former = seats.put(from, new Seat(connection, serial));
        if (former != null) {
            former.connection.end("replaced by a new connection");
        }
        unaccepted.add(connection);
        return null;
    }

    private void answer(long now, Wire.Envelope question, byte[] answer) {
        transport.send(now, question.datagram().peer, answer, answer.length);
    }

    private void forgetClosed() {
        seats.values().removeIf(seat -> seat.connection.state() == Connection.State.CLOSED);
        unaccepted.removeIf(connection -> connection.state() == Connection.State.CLOSED);
    }
}
