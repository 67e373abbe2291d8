package dev.tickwork.net.link;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import dev.tickwork.net.bits.MalformedBits;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/**
 * The envelope of every datagram, and the control packets that open and close a connection.
 *
 * <pre>
 * envelope   checksum:32 token:64 kind      kind is 1 for a {@link Packet}, or 0 and 7 bits for those below
 * REQUEST    protocol:32, zeros to 256 bytes                          client to server
 * CHALLENGE  cookie                                                   server to client
 * RESPONSE   cookie content:64 channels:64 ticket, zeros to 256 bytes client to server
 * CLOSE      reason                                                   either way
 * </pre>
 *
 * The envelope, REQUEST and CLOSE must stay as they are in every protocol, so that any two can tell that they differ.
 */
final class Wire {
    /** "TW" and the version. */
    static final int PROTOCOL = 0x5457_0001;

    static final int MAX_DATAGRAM = 1199;
    static final int MAX_TICKET = 1024;
    private static final int MAX_CHANNELS = 256;

    /** More than any answer, so that a forged sender gains nothing by the server. */
    static final int PADDED = 256;

    /** What control packets have in place of a sequence number. */
    static final long UNNUMBERED = 0;

    private static final int MAX_REASON = 200;

    enum Kind {
        REQUEST,
        CHALLENGE,
        RESPONSE,
        CLOSE,
        DATA
    }

    /** A datagram read as far as its kind. A control packet is known to be intact; {@link Packet#read} checks the rest. */
    record Envelope(Datagram datagram, long token, Kind kind, BitReader body) {
        /** Throws {@link MalformedBits}. */
        static Envelope open(Datagram datagram) {
            require(datagram.bytes.length <= MAX_DATAGRAM, "the datagram is too long");
            BitReader body = new BitReader(datagram.bytes);
            body.bits(Integer.SIZE);
            long token = body.bits(Long.SIZE);
            if (body.bit()) {
                return new Envelope(datagram, token, Kind.DATA, body);
            }
            verify(datagram.bytes, UNNUMBERED);
            return new Envelope(datagram, token, kindOf((int) body.bits(7)), body);
        }
    }

    private static final ImmutableList<Kind> CONTROL =
            ImmutableList.of(Kind.REQUEST, Kind.CHALLENGE, Kind.RESPONSE, Kind.CLOSE);

    private Wire() {}

    private static Kind kindOf(int code) {
        require(code < CONTROL.size(), "the kind is unknown");
        return CONTROL.get(code);
    }

    /** Hands on the datagrams that are waiting, up to a limit, and skips any that prove malformed. */
    static void drain(Transport transport, long now, int limit, Consumer<Envelope> reader) {
        byte[] scratch = new byte[MAX_DATAGRAM + 1];
        for (int i = 0; i < limit; i++) {
            Datagram datagram = Datagram.receive(transport, now, scratch);
            if (datagram == null) {
                return;
            }
            try {
                reader.accept(Envelope.open(datagram));
            } catch (MalformedBits ignored) {
                // Anyone can send anything. It is not worth an answer or a line in a log.
            }
        }
    }

    static byte[] request(long token, int protocol) {
        BitWriter out = begin(token, Kind.REQUEST);
        out.bits(Integer.toUnsignedLong(protocol), Integer.SIZE);
        return sealPadded(out);
    }

    static byte[] challenge(long token, byte[] cookie) {
        BitWriter out = begin(token, Kind.CHALLENGE);
        out.bytes(cookie);
        return seal(out.toBytes(), UNNUMBERED);
    }

    static byte[] response(long token, byte[] cookie, long content, List<Channel> channels, byte[] ticket) {
        BitWriter out = begin(token, Kind.RESPONSE);
        out.bytes(cookie);
        out.bits(content, Long.SIZE);
        out.bits(fingerprint(channels), Long.SIZE);
        out.bytes(ticket);
        return sealPadded(out);
    }

    /** A long reason is cut between two characters. */
    static byte[] close(long token, String reason) {
        ByteBuffer text = ByteBuffer.allocate(MAX_REASON);
        StandardCharsets.UTF_8
                .newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(CharBuffer.wrap(reason), text, true);
        BitWriter out = begin(token, Kind.CLOSE);
        out.bytes(Arrays.copyOf(text.array(), text.position()));
        return seal(out.toBytes(), UNNUMBERED);
    }

    /** With no control characters, as it will be printed. */
    static String reason(BitReader body) {
        return CharMatcher.javaIsoControl().replaceFrom(new String(body.bytes(), StandardCharsets.UTF_8), ' ');
    }

    static List<Channel> checked(List<Channel> channels) {
        checkArgument(
                !channels.isEmpty() && channels.size() <= MAX_CHANNELS,
                "there must be from 1 to %s channels, got %s",
                MAX_CHANNELS,
                channels.size());
        return ImmutableList.copyOf(channels);
    }

    static long fingerprint(List<Channel> channels) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Channel channel : channels) {
            hasher.putBoolean(channel.isReliable()).putLong(Seconds.toNanos(channel.resendSeconds()));
        }
        return hasher.hash().asLong();
    }

    static BitWriter begin(long token, Kind kind) {
        BitWriter out = new BitWriter();
        out.bits(0, Integer.SIZE);
        out.bits(token, Long.SIZE);
        if (kind == Kind.DATA) {
            out.bit(true);
        } else {
            out.bits(CONTROL.indexOf(kind), Byte.SIZE);
        }
        return out;
    }

    /** Fills in the checksum. */
    static byte[] seal(byte[] datagram, long sequence) {
        ByteBuffer.wrap(datagram).putInt(checksum(datagram, sequence));
        return datagram;
    }

    static void verify(byte[] datagram, long sequence) {
        require(ByteBuffer.wrap(datagram).getInt() == checksum(datagram, sequence), "the checksum is wrong");
    }

    static void require(boolean truth, String otherwise) {
        if (!truth) {
            throw new MalformedBits(otherwise);
        }
    }

    private static byte[] sealPadded(BitWriter out) {
        byte[] bytes = out.toBytes();
        return seal(Arrays.copyOf(bytes, Math.max(bytes.length, PADDED)), UNNUMBERED);
    }

    /** Covers all 64 bits of the sequence number, though 16 are sent, so a packet from before a wrap never passes as new. */
    private static int checksum(byte[] datagram, long sequence) {
        CRC32 crc = new CRC32();
        crc.update(Longs.toByteArray(sequence));
        crc.update(datagram, Integer.BYTES, datagram.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}
