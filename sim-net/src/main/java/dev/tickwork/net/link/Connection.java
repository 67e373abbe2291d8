package dev.tickwork.net.link;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;
import static java.util.Objects.requireNonNull;

import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One end of a conversation in messages, over channels that go by index. Each frame of the game: {@link #receive}, then
 * {@link #poll} and {@link #send}, then {@link #flush}. It never closes its transport.
 */
public final class Connection {
    /** In bytes. */
    public static final int MAX_MESSAGE = 256 * 1024;

    static final long TIME_OUT = Seconds.toNanos(10);
    private static final int MAX_PACKETS_A_FLUSH = 8;

    private static final int MAX_DATAGRAMS_A_RECEIVE = 1024;
    private static final long KEEP_ALIVE = Seconds.toNanos(0.25);

    /** Acknowledgements and resends wait so long after a packet for another to ride on, as one does at 20 a second. */
    private static final long RIDE_WAIT = Seconds.toNanos(0.06);

    /** After so long a silence the path may be choked, and a flush sends one packet at most. */
    private static final long WORRY = Seconds.toNanos(1);

    private static final int FAREWELLS = 5;
    private static final SecureRandom TOKENS = new SecureRandom();

    public enum State {
        CONNECTING,
        OPEN,
        CLOSED
    }

    private final Transport transport;
    private final SocketAddress address;
    private final long token;
    private final List<Channel> channels;
    private final @Nullable Dialler dialler;
    private final @Nullable Object attachment;
    private final List<Lane> lanes = new ArrayList<>();
    private final Ledger ledger = new Ledger();
    private final Meter sent;
    private final Meter received;

    private State state;
    private String reason = "";
    private long heardAt;
    private long spokeAt;
    private int acksOwed;
    private int firstLane;

    Connection(
            Transport transport,
            SocketAddress address,
            long token,
            List<Channel> channels,
            @Nullable Dialler dialler,
            @Nullable Object attachment,
            long now) {
        this.transport = transport;
        this.address = address;
        this.token = token;
        this.channels = channels;
        this.dialler = dialler;
        this.attachment = attachment;
        for (Channel channel : channels) {
            int index = lanes.size();
            lanes.add(
                    channel.isReliable()
                            ? new ReliableLane(index, channel.resendSeconds())
                            : new UnreliableLane(index));
        }
        sent = new Meter(now);
        received = new Meter(now);
        state = dialler == null ? State.OPEN : State.CONNECTING;
        heardAt = now;
        spokeAt = now - KEEP_ALIVE;
    }

    /**
     * Starts to connect, at the next flush. The connection needs the transport to itself.
     *
     * @param content a hash of whatever both ends must agree on
     * @param ticket for the server's {@link Admission}, up to 1,024 bytes, sent in the clear
     * @param channels from 1 to 256, the same as the server's
     */
    public static Connection dial(
            Transport transport, SocketAddress server, long content, byte[] ticket, List<Channel> channels, long now) {
        checkArgument(
                ticket.length <= Wire.MAX_TICKET,
                "a ticket can have up to %s bytes, got %s",
                Wire.MAX_TICKET,
                ticket.length);
        checkArgument(
                !(server instanceof InetSocketAddress named && named.isUnresolved()),
                "the host of %s is not known; check its name",
                server);
        List<Channel> checked = Wire.checked(channels);
        long token = TOKENS.nextLong();
        return new Connection(
                transport,
                server,
                token,
                checked,
                new Dialler(token, content, checked, ticket.clone(), now),
                null,
                now);
    }

    public State state() {
        return state;
    }

    /**
     * Why it closed, for people, and empty until then: "refused: " or "left: " with the game's text, "other protocol",
     * "other content", "full", "timed out", "replaced by a new connection" or "broke the protocol".
     */
    public String reason() {
        return reason;
    }

    /** That of the other end. */
    public SocketAddress address() {
        return address;
    }

    /** What the {@link Verdict} gave; null on a client. */
    public @Nullable Object attachment() {
        return attachment;
    }

    public Traffic traffic() {
        return ledger.traffic(sent, received);
    }

    /**
     * Queues a copy of the message for the next flush, or for when the connection opens.
     *
     * @return false, with nothing queued, if the channel's queue is full or the connection is closed
     * @throws IllegalArgumentException if it is above {@link #MAX_MESSAGE}
     */
    public boolean send(int channel, byte[] message) {
        checkArgument(
                message.length <= MAX_MESSAGE,
                "a message can have up to %s bytes, got %s",
                MAX_MESSAGE,
                message.length);
        Lane lane = lane(channel);
        return state != State.CLOSED && lane.send(message);
    }

    /** The channel's next message, or null. Those that came before the connection closed can still be had. */
    public byte @Nullable [] poll(int channel) {
        return lane(channel).poll();
    }

    /** How many messages of a reliable channel, sent or queued, are not yet known to have arrived; 0 on an unreliable one. */
    public int unacknowledged(int channel) {
        return lane(channel).unacknowledged();
    }

    /** Reads up to 1,024 datagrams. On an accepted connection it does nothing, as the {@link Listener} reads for it. */
    public void receive(long now) {
        if (dialler != null) {
            // The token vouches for a packet. A server with several addresses may answer from any of them.
            Wire.drain(transport, now, MAX_DATAGRAMS_A_RECEIVE, envelope -> take(now, envelope));
            advance(now);
        }
    }

    /** Sends what is due, in up to 8 packets. */
    public void flush(long now) {
        advance(now);
        if (state == State.OPEN) {
            sendPackets(now);
        } else if (state == State.CONNECTING) {
            byte[] handshake = requireNonNull(dialler).due(now);
            if (handshake != null) {
                transmit(now, handshake);
            }
        }
    }

    /**
     * Flushes once more and tells the other end why. Nothing is resent afterwards, so wait for {@link #unacknowledged} to
     * reach 0 first if last words matter.
     */
    public void close(long now, String reason) {
        if (state == State.OPEN) {
            sendPackets(now);
        }
        leave(now, reason.isEmpty() ? "left" : "left: " + reason);
    }

    boolean hasToken(long candidate) {
        return candidate == token;
    }

    /** Throws {@link MalformedBits}, with nothing changed. */
    void take(long now, Wire.Envelope envelope) {
        if (state == State.CLOSED || !hasToken(envelope.token())) {
            return;
        }
        if (envelope.kind() == Wire.Kind.DATA) {
            takePacket(now, Packet.read(envelope, ledger.oldestAcceptable(), channels));
        } else if (envelope.kind() == Wire.Kind.CLOSE) {
            end(Wire.reason(envelope.body()));
        } else if (envelope.kind() == Wire.Kind.CHALLENGE && dialler != null) {
            dialler.challenge(now, envelope.body().bytes());
        }
        received.count(envelope.datagram().bytes);
    }

    /** Lets time pass. */
    void advance(long now) {
        sent.advance(now);
        received.advance(now);
        if (now - heardAt >= TIME_OUT) {
            end("timed out");
        }
    }

    /** Closes without a word. */
    void end(String why) {
        if (state != State.CLOSED) {
            state = State.CLOSED;
            reason = why;
        }
    }

    private void leave(long now, String why) {
        if (state != State.CLOSED) {
            end(why);
            byte[] farewell = Wire.close(token, why);
            for (int i = 0; i < FAREWELLS; i++) {
                transmit(now, farewell);
            }
        }
    }

    private void takePacket(long now, Packet packet) {
        if (!ledger.receive(now, packet)) {
            return;
        }
        // Only a server that has admitted us sends packets, so the first is its acceptance.
        state = State.OPEN;
        heardAt = now;
        lanes.forEach(Lane::settle);
        boolean wantsAck = false;
        for (Frame frame : packet.frames()) {
            if (!lanes.get(frame.channel).take(frame)) {
                leave(now, "broke the protocol");
                return;
            }
            wantsAck |= channels.get(frame.channel).isReliable();
        }
        if (wantsAck) {
            acksOwed++;
        }
    }

    private void sendPackets(long now) {
        if (now - spokeAt < RIDE_WAIT && acksOwed < MAX_PACKETS_A_FLUSH && !hasNews()) {
            return;
        }
        int limit = now - heardAt < WORRY ? MAX_PACKETS_A_FLUSH : 1;
        for (int i = 0; i < limit; i++) {
            Load load = new Load(now, ledger.patience() + RIDE_WAIT);
            for (int lane = 0; lane < lanes.size(); lane++) {
                lanes.get((firstLane + lane) % lanes.size()).fill(load);
            }
            if (load.frames.isEmpty()
                    && acksOwed == 0
                    && now - spokeAt < (ledger.hasHeard() ? KEEP_ALIVE : RIDE_WAIT)) {
                return;
            }
            transmit(now, ledger.send(load).write(token, channels));
            spokeAt = now;
            acksOwed = 0;
            if (!load.frames.isEmpty()) {
                // Channels take turns at going first, so that none starves.
                firstLane = (load.frames.get(0).channel + 1) % lanes.size();
            }
        }
    }

    private boolean hasNews() {
        for (Lane lane : lanes) {
            if (lane.hasNews()) {
                return true;
            }
        }
        return false;
    }

    private void transmit(long now, byte[] datagram) {
        sent.count(datagram);
        transport.send(now, address, datagram, datagram.length);
    }

    private Lane lane(int channel) {
        return lanes.get(checkElementIndex(channel, lanes.size(), "channel"));
    }
}
