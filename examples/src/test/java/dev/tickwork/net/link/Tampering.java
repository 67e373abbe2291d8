package dev.tickwork.net.link;

import dev.tickwork.net.bits.BitReader;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Edits the datagrams that pass its transports and mends their checksums, as a peer with bad intent could. */
public final class Tampering {
    /** An edit is four bytes: which datagram, where after its token, how, and a value. */
    private static final int EDIT = 4;

    private static final int ENVELOPE = Integer.BYTES + Long.BYTES;

    private final byte[] edits;
    private byte sent;

    public Tampering(byte[] edits) {
        this.edits = edits;
    }

    public Transport on(Transport inner) {
        return new Transport() {
            @Override
            public void send(long now, SocketAddress to, byte[] bytes, int length) {
                byte[] edited = edit(Arrays.copyOf(bytes, length));
                inner.send(now, to, edited, edited.length);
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
        };
    }

    private byte[] edit(byte[] datagram) {
        for (int i = 0; i + EDIT <= edits.length; i += EDIT) {
            if (edits[i] == sent) {
                int at = ENVELOPE + Byte.toUnsignedInt(edits[i + 1]) % (datagram.length - ENVELOPE);
                datagram = edit(datagram, at, Byte.toUnsignedInt(edits[i + 2]), edits[i + 3]);
            }
        }
        sent++;
        BitReader in = new BitReader(Arrays.copyOfRange(datagram, ENVELOPE, ENVELOPE + Integer.BYTES));
        return Wire.seal(datagram, in.bit() ? in.bits(Short.SIZE) : Wire.UNNUMBERED);
    }

    private static byte[] edit(byte[] datagram, int at, int how, byte value) {
        int count = how / 4;
        byte[] edited = Arrays.copyOf(
                datagram, how % 4 == 3 ? at + 1 + 4 * count : datagram.length + (how % 4 == 2 ? count : 0));
        switch (how % 4) {
            case 0 -> edited[at] ^= value;
            case 1 -> Arrays.fill(edited, at, Math.min(edited.length, at + 1 + count % 8), value);
            case 2 -> {
                System.arraycopy(datagram, at, edited, at + count, datagram.length - at);
                Arrays.fill(edited, at, at + count, value);
            }
            default -> edited[at] = value;
        }
        return edited;
    }
}
