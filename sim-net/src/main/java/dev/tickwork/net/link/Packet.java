package dev.tickwork.net.link;

import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * What an open connection sends.
 *
 * <pre>
 * packet      envelope sequence:16 ack:16 held:7 complete:1 [history:28] any:1 frame...
 * frame       channel, unreliable or reliable, last:1 [length] bytes
 * unreliable  part:1 [id:32]
 * reliable    credit:1 [part:1] follows:1 [id:16]
 * </pre>
 *
 * The last frame has no length and runs to the end. A frame that follows has the id after that of the frame before.
 */
record Packet(long sequence, Ack ack, List<Frame> frames) {
    /** For frames; envelope and header take up to 21 bytes. */
    static final int ROOM = Wire.MAX_DATAGRAM - 21;

    private static final int LENGTH_ORDER = 3;

    /**
     * What has arrived from the other end.
     *
     * @param newest the low 16 bits of the highest sequence number
     * @param held how long ago that came, in steps; the highest value means longer
     * @param history bit n is set if the packet n + 1 before it came too
     */
    record Ack(int newest, int held, int history) {
        static final int HISTORY = 28;
        static final int COMPLETE = (1 << HISTORY) - 1;
        static final int MAX_HELD = 127;
        static final long HELD_STEP = Seconds.toNanos(0.002);
    }

    byte[] write(long token, List<Channel> channels) {
        BitWriter out = Wire.begin(token, Wire.Kind.DATA);
        out.bits(sequence & 0xFFFF, Short.SIZE);
        out.bits(ack.newest, Short.SIZE);
        out.integer(ack.held, 0, Ack.MAX_HELD);
        out.bit(ack.history == Ack.COMPLETE);
        if (ack.history != Ack.COMPLETE) {
            out.bits(ack.history, Ack.HISTORY);
        }
        out.bit(!frames.isEmpty());
        int previousId = 0;
        for (int i = 0; i < frames.size(); i++) {
            writeFrame(out, frames.get(i), channels, previousId, i == frames.size() - 1);
            previousId = frames.get(i).id;
        }
        return Wire.seal(out.toBytes(), sequence);
    }

    /**
     * Reads all of it before any is acted on, or throws {@link MalformedBits}.
     *
     * @param oldest the lowest sequence number that it may have
     */
    static Packet read(Wire.Envelope envelope, long oldest, List<Channel> channels) {
        BitReader in = envelope.body();
        long sequence = oldest + ((in.bits(Short.SIZE) - oldest) & 0xFFFF);
        Wire.verify(envelope.datagram().bytes, sequence);
        Ack ack = new Ack(
                (int) in.bits(Short.SIZE),
                in.integer(0, Ack.MAX_HELD),
                in.bit() ? Ack.COMPLETE : (int) in.bits(Ack.HISTORY));
        return new Packet(sequence, ack, readFrames(in, channels));
    }

    private static void writeFrame(BitWriter out, Frame frame, List<Channel> channels, int previousId, boolean isLast) {
        out.integer(frame.channel, 0, channels.size() - 1);
        if (channels.get(frame.channel).isReliable()) {
            out.bit(frame.kind == Frame.Kind.CREDIT);
            if (frame.kind != Frame.Kind.CREDIT) {
                out.bit(frame.kind == Frame.Kind.PART);
            }
            boolean follows = frame.id == previousId + 1;
            out.bit(follows);
            if (!follows) {
                out.bits(frame.id & 0xFFFF, Short.SIZE);
            }
        } else {
            out.bit(frame.kind == Frame.Kind.PART);
            if (frame.kind == Frame.Kind.PART) {
                out.bits(Integer.toUnsignedLong(frame.id), Integer.SIZE);
            }
        }
        out.bit(isLast);
        if (!isLast) {
            out.natural(frame.bytes.length, LENGTH_ORDER);
        }
        for (byte value : frame.bytes) {
            out.bits(Byte.toUnsignedInt(value), Byte.SIZE);
        }
    }

    private static List<Frame> readFrames(BitReader in, List<Channel> channels) {
        List<Frame> frames = new ArrayList<>();
        int id = 0;
        for (boolean isLast = !in.bit(); !isLast; ) {
            int channel = in.integer(0, channels.size() - 1);
            boolean isReliable = channels.get(channel).isReliable();
            Frame.Kind kind = readKind(in, isReliable);
            if (isReliable) {
                id = in.bit() ? id + 1 : (int) in.bits(Short.SIZE);
            } else {
                id = kind == Frame.Kind.PART ? (int) in.bits(Integer.SIZE) : 0;
            }
            isLast = in.bit();
            long length = isLast ? in.bitsLeft() / Byte.SIZE : in.natural(LENGTH_ORDER);
            Wire.require(length <= Frame.MAX_BYTES, "a frame is too long");
            byte[] bytes = new byte[(int) length];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) in.bits(Byte.SIZE);
            }
            frames.add(new Frame(channel, kind, id, bytes));
        }
        return frames;
    }

    private static Frame.Kind readKind(BitReader in, boolean isReliable) {
        if (isReliable && in.bit()) {
            return Frame.Kind.CREDIT;
        }
        return in.bit() ? Frame.Kind.PART : Frame.Kind.MESSAGE;
    }
}
