package dev.tickwork.net.link;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;

/** Which packets have gone and come, and what that tells of the link. Sequence numbers start at 1 and never wrap here. */
final class Ledger {
    /** How far behind the newest a packet can be and still be told from a repeat. */
    static final int WINDOW = Long.SIZE;

    private static final int MAX_UNSETTLED = 1024;
    private static final long FIRST_PATIENCE = Seconds.toNanos(0.3);
    private static final float LOSS_MEMORY = 0.99f;

    private record Sent(long sequence, long at, List<Parcel> parcels) {}

    private final Queue<Sent> unsettled = new ArrayDeque<>();
    private long sent;
    private boolean isMeasured;
    private long roundTrip;
    private long jitter;

    private long newest;
    private long newestAt;

    /** Bit n is set if the packet n before the newest has come. */
    private long seen = -1;

    private float recentlyExpected;
    private float recentlyArrived;

    /** Numbers a packet. */
    Packet send(Load load) {
        if (unsettled.size() == MAX_UNSETTLED) {
            unsettled.remove();
        }
        unsettled.add(new Sent(++sent, load.now, load.parcels));
        long held = Math.max(0, Math.min(Packet.Ack.MAX_HELD, (load.now - newestAt) / Packet.Ack.HELD_STEP));
        Packet.Ack ack = new Packet.Ack((int) newest & 0xFFFF, (int) held, (int) (seen >>> 1) & Packet.Ack.COMPLETE);
        return new Packet(sent, ack, load.frames);
    }

    long oldestAcceptable() {
        return Math.max(1, newest - WINDOW + 1);
    }

    boolean hasHeard() {
        return newest > 0;
    }

    /** False for a repeat. */
    boolean receive(long now, Packet packet) {
        long ahead = packet.sequence() - newest;
        if (ahead > 0) {
            seen = (ahead < WINDOW ? seen << ahead : 0) | 1;
            newest = packet.sequence();
            newestAt = now;
        } else if (((seen >>> -ahead) & 1) == 0) {
            seen |= 1L << -ahead;
        } else {
            return false;
        }
        recentlyExpected = recentlyExpected * LOSS_MEMORY + (float) Math.max(0, ahead);
        recentlyArrived = recentlyArrived * LOSS_MEMORY + 1;
        settle(now, packet.ack());
        return true;
    }

    /** How long an acknowledgement can take, once it is sent. */
    long patience() {
        return isMeasured ? roundTrip + 4 * jitter : FIRST_PATIENCE;
    }

    Traffic traffic(Meter out, Meter in) {
        float loss = hasHeard() ? Math.max(0, 1 - recentlyArrived / recentlyExpected) : 0;
        return new Traffic(
                Seconds.ofNanos(roundTrip),
                Seconds.ofNanos(jitter),
                loss,
                out.bitsPerSecond(),
                in.bitsPerSecond(),
                out.bytes(),
                in.bytes());
    }

    private void settle(long now, Packet.Ack ack) {
        long acknowledged = sent - ((sent - ack.newest()) & 0xFFFF);
        long arrivals = (long) ack.history() << 1 | 1;
        for (Iterator<Sent> each = unsettled.iterator(); each.hasNext(); ) {
            Sent packet = each.next();
            long behind = acknowledged - packet.sequence;
            if (behind < 0) {
                return;
            }
            if (behind > Packet.Ack.HISTORY) {
                each.remove();
            } else if (((arrivals >>> behind) & 1) != 0) {
                each.remove();
                packet.parcels.forEach(parcel -> parcel.isAcknowledged = true);
                if (behind == 0 && ack.held() < Packet.Ack.MAX_HELD) {
                    measure(Math.max(0, now - packet.at - ack.held() * Packet.Ack.HELD_STEP));
                }
            }
        }
    }

    /** Smooths as TCP does (RFC 6298). */
    private void measure(long sample) {
        if (isMeasured) {
            jitter += (Math.abs(sample - roundTrip) - jitter) / 4;
            roundTrip += (sample - roundTrip) / 8;
        } else {
            roundTrip = sample;
            isMeasured = true;
        }
    }
}
