package dev.tickwork.net.rollback;

import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.net.link.Channel;
import dev.tickwork.net.link.Connection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The other end of one connection, and what is said to it. A message is a run of entries, each headed by three bits:
 *
 * <pre>
 * END
 * START  your player (3 bits), players (2 to 8)      from the host, once, first
 * TURN   player (3 bits, from the host only), bytes  that player's next tick
 * HASH   32 bits                                     of the sender's next confirmed tick
 * LEAD   signed, in quarters of a tick               how far the sender runs ahead of what it hears
 * LEFT   player (3 bits), reason                     from the host
 * STOP   reason                                      from the host, after a desync
 * </pre>
 *
 * The channel is reliable and ordered, so no entry needs a tick number.
 */
@SuppressWarnings("EnumOrdinal") // The protocol fixes the order.
final class Peer {
    private enum Entry {
        END,
        START,
        TURN,
        HASH,
        LEAD,
        LEFT,
        STOP
    }

    /** Told what a peer says, apart from its hashes and its lead. */
    interface Hearer {
        void start(int player, int players);

        void turn(int player, byte[] turn);

        void left(int player, String reason);

        void stop(String reason);
    }

    /** Play is in every packet until it is acknowledged, so a lost packet costs one tick. A save can wait. */
    static final List<Channel> CHANNELS = List.of(Channel.reliable(0), Channel.reliable(0.5f));

    static final int PLAY = 0;
    static final int SAVE = 1;
    static final int HOST = 0;

    private static final int ENTRY_BITS = 3;
    private static final int LEAD_ORDER = 4;
    private static final int LAST_PLAYER = Session.MAX_PLAYERS - 1;
    private static final int FULL_MESSAGE_BITS = 8 * 200;
    private static final int MAX_HASHES_AHEAD = 1024;
    private static final int BEATS_PER_LEAD = 8;

    final Connection connection;
    final int player;
    private final BitWriter out = new BitWriter();
    private final Queue<Integer> ourHashes = new ArrayDeque<>();
    private final Queue<Integer> theirHashes = new ArrayDeque<>();
    private long agreed;
    private float ourLead;
    private float theirLead;
    private int beats;
    private long payloadBytes;
    private @Nullable String fault;

    Peer(Connection connection, int player, long startTick) {
        this.connection = connection;
        this.player = player;
        this.agreed = startTick;
    }

    void sendStart(int players) {
        begin(Entry.START);
        out.integer(player, 0, LAST_PLAYER);
        out.integer(players, 2, Session.MAX_PLAYERS);
    }

    void sendTurn(int of, byte[] turn) {
        begin(Entry.TURN);
        if (player != HOST) {
            out.integer(of, 0, LAST_PLAYER);
        }
        out.bytes(turn);
    }

    void sendHash(long hash) {
        begin(Entry.HASH);
        out.bits(Integer.toUnsignedLong(Long.hashCode(hash)), Integer.SIZE);
        ourHashes.add(Long.hashCode(hash));
    }

    void sendLeft(int who, String reason) {
        begin(Entry.LEFT);
        out.integer(who, 0, LAST_PLAYER);
        out.bytes(reason.getBytes(StandardCharsets.UTF_8));
    }

    void sendStop(String reason) {
        begin(Entry.STOP);
        out.bytes(reason.getBytes(StandardCharsets.UTF_8));
    }

    /** Notes, once a tick, by how many ticks our turns are ahead of this peer's as they arrive here. */
    void measure(long lead) {
        ourLead += (lead - ourLead) / BEATS_PER_LEAD;
        if (++beats % BEATS_PER_LEAD == 0) {
            begin(Entry.LEAD);
            out.signed(Math.round(4 * ourLead), LEAD_ORDER);
        }
    }

    /** Ticks by which our clock is ahead of this peer's. The delay is in both leads, and cancels, as in GGPO. */
    float ahead() {
        return (ourLead - theirLead) / 2;
    }

    private void begin(Entry entry) {
        if (out.bitCount() > FULL_MESSAGE_BITS) {
            post();
        }
        out.bits(entry.ordinal(), ENTRY_BITS);
    }

    /** Hands what has been said to the connection. */
    void post() {
        if (out.bitCount() > 0) {
            out.bits(Entry.END.ordinal(), ENTRY_BITS);
            byte[] message = out.toBytes();
            out.truncate(0);
            payloadBytes += message.length;
            if (fault == null && isOpen() && !connection.send(PLAY, message)) {
                fault = "the connection cannot carry so many commands";
            }
        }
    }

    void read(Hearer hearer) {
        try {
            for (byte[] message = connection.poll(PLAY);
                    message != null && fault == null;
                    message = connection.poll(PLAY)) {
                BitReader in = new BitReader(message);
                for (Entry entry = next(in); entry != Entry.END; entry = next(in)) {
                    read(entry, in, hearer);
                }
            }
        } catch (MalformedBits e) {
            fault = "a message broke the protocol: " + e.getMessage();
        }
    }

    private static Entry next(BitReader in) {
        return Entry.values()[in.integer(0, Entry.STOP.ordinal())];
    }

    private void read(Entry entry, BitReader in, Hearer hearer) {
        if (entry == Entry.TURN) {
            // A guest speaks for itself alone.
            hearer.turn(player == HOST ? in.integer(0, LAST_PLAYER) : player, in.bytes());
        } else if (entry == Entry.HASH && theirHashes.size() < MAX_HASHES_AHEAD) {
            theirHashes.add((int) in.bits(Integer.SIZE));
        } else if (entry == Entry.LEAD) {
            theirLead = in.signed(LEAD_ORDER) / 4f;
        } else if (entry == Entry.START && player == HOST) {
            hearer.start(in.integer(0, LAST_PLAYER), in.integer(2, Session.MAX_PLAYERS));
        } else if (entry == Entry.LEFT && player == HOST) {
            hearer.left(in.integer(0, LAST_PLAYER), new String(in.bytes(), StandardCharsets.UTF_8));
        } else if (entry == Entry.STOP && player == HOST) {
            hearer.stop(new String(in.bytes(), StandardCharsets.UTF_8));
        } else {
            throw new MalformedBits(entry + " is out of place");
        }
    }

    /** Compares the hashes that both ends have. If they differ, it is at the tick after {@link #agreed}. */
    boolean disagrees() {
        while (!ourHashes.isEmpty() && !theirHashes.isEmpty()) {
            if (!ourHashes.element().equals(theirHashes.element())) {
                return true;
            }
            ourHashes.remove();
            theirHashes.remove();
            agreed++;
        }
        return false;
    }

    void blame(String why) {
        fault = why;
    }

    long agreed() {
        return agreed;
    }

    long payloadBytes() {
        return payloadBytes;
    }

    private boolean isOpen() {
        return connection.state() != Connection.State.CLOSED;
    }

    /** Why there is no more playing with this peer, or null. */
    @Nullable
    String loss() {
        return fault != null || isOpen() ? fault : connection.reason();
    }
}
