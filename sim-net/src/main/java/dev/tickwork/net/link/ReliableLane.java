package dev.tickwork.net.link;

import com.google.common.primitives.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Numbers its frames, resends them until they are acknowledged, and puts them back in order. The sender stays within a
 * window beyond what the other end has polled, which it learns from credit frames, so whatever is sent can be kept.
 *
 * <p>Ids wrap at 16 bits and are compared by difference. That is safe because a packet more than {@link Ledger#WINDOW}
 * behind is dropped, and so many packets hold far fewer than 2^15 frames.
 */
final class ReliableLane extends Lane {
    /** In frames. Less the step of credit, it must hold the longest message. */
    static final int WINDOW = 1024;

    private static final int CREDIT_STEP = WINDOW / 4;
    private static final int MAX_FLYING_BYTES = 64 * 1024;

    /** So much is repeated at the channel's interval. The rest is bulk, and waits until it is surely lost as well. */
    private static final int EAGER_BYTES = 1024;

    private final long resendInterval;

    private final Queue<Parcel> flying = new ArrayDeque<>();
    private int flyingBytes;
    private int nextId;
    private int polledThere;
    private int unacknowledged;

    private final Map<Short, Frame> early = new HashMap<>();
    private final List<byte[]> parts = new ArrayList<>();
    private final Queue<Arrival> arrived = new ArrayDeque<>();
    private int partBytes;
    private int expected;
    private int polled;
    private int credited;
    private @Nullable Parcel credit;

    ReliableLane(int channel, float resendSeconds) {
        super(channel);
        resendInterval = Seconds.toNanos(resendSeconds);
    }

    @Override
    Frame frame(int index, int count, byte[] bytes) {
        if (index < count - 1) {
            return new Frame(channel, Frame.Kind.PART, nextId++, bytes);
        }
        unacknowledged++;
        return new Frame(channel, Frame.Kind.MESSAGE, nextId++, bytes);
    }

    @Override
    boolean hasNews() {
        return canLaunch() || owesCredit();
    }

    @Override
    void fill(Load load) {
        fillCredit(load);
        int unsettled = 0;
        for (Parcel parcel : flying) {
            if (!parcel.isAcknowledged) {
                unsettled += parcel.frame.size();
                repeat(
                        parcel,
                        unsettled <= EAGER_BYTES ? resendInterval : Math.max(resendInterval, load.patience),
                        load);
            }
        }
        while (canLaunch() && load.fits(waiting.element())) {
            Parcel parcel = new Parcel(waiting.remove());
            flying.add(parcel);
            flyingBytes += parcel.frame.size();
            load.add(parcel);
        }
    }

    @Override
    void settle() {
        while (!flying.isEmpty() && flying.element().isAcknowledged) {
            Frame frame = flying.remove().frame;
            flyingBytes -= frame.size();
            release(frame);
            if (frame.kind == Frame.Kind.MESSAGE) {
                unacknowledged--;
            }
        }
    }

    @Override
    int unacknowledged() {
        return unacknowledged;
    }

    @Override
    boolean take(Frame frame) {
        if (frame.kind == Frame.Kind.CREDIT) {
            polledThere += Math.max(0, (short) (frame.id - polledThere));
            return true;
        }
        int ahead = (short) (frame.id - expected);
        if (ahead < 0) {
            return true;
        }
        if (expected + ahead - polled >= WINDOW) {
            return false;
        }
        early.put((short) frame.id, frame);
        return assemble();
    }

    @Override
    byte @Nullable [] poll() {
        Arrival next = arrived.poll();
        if (next == null) {
            return null;
        }
        polled = next.end;
        return next.message;
    }

    private boolean assemble() {
        for (Frame next = early.remove((short) expected); next != null; next = early.remove((short) expected)) {
            expected++;
            parts.add(next.bytes);
            partBytes += next.bytes.length;
            if (partBytes > Connection.MAX_MESSAGE) {
                return false;
            }
            if (next.kind == Frame.Kind.MESSAGE) {
                arrived.add(new Arrival(Bytes.concat(parts.toArray(new byte[0][])), expected));
                parts.clear();
                partBytes = 0;
            }
        }
        return true;
    }

    private boolean canLaunch() {
        return !waiting.isEmpty() && waiting.element().id - polledThere < WINDOW && flyingBytes < MAX_FLYING_BYTES;
    }

    private boolean owesCredit() {
        return polled - credited >= CREDIT_STEP;
    }

    private void fillCredit(Load load) {
        if (owesCredit()) {
            Frame frame = new Frame(channel, Frame.Kind.CREDIT, polled, new byte[0]);
            if (load.fits(frame)) {
                credited = polled;
                credit = new Parcel(frame);
                load.add(credit);
            }
        } else if (credit != null && !credit.isAcknowledged) {
            repeat(credit, 0, load);
        }
    }

    /** Never twice in one flush. */
    private static void repeat(Parcel parcel, long interval, Load load) {
        if (load.now - parcel.sentAt >= Math.max(1, interval) && load.fits(parcel.frame)) {
            load.add(parcel);
        }
    }

    /** A whole message, and the id after its last frame. */
    private static final class Arrival {
        final byte[] message;
        final int end;

        Arrival(byte[] message, int end) {
            this.message = message;
            this.end = end;
        }
    }
}
