package dev.tickwork.net.link;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Impairs both directions of another transport, so one end of a connection is enough to wrap. The same seed and calls
 * give the same fates. Delayed datagrams move on only within {@link #send} and {@link #receive}.
 */
public final class SimulatedLink implements Transport {
    private static final int MAX_HELD = 8192;
    private static final int MAX_DATAGRAM = 65_535;
    private static final double MAX_HOLD_BACK_SECONDS = 0.1;

    private final Transport inner;
    private final Direction outward;
    private final Direction inward;
    private final byte[] scratch = new byte[MAX_DATAGRAM];
    private Conditions conditions;

    public SimulatedLink(Transport inner, Conditions conditions, long seed) {
        this.inner = inner;
        this.conditions = conditions;
        SplittableRandom random = new SplittableRandom(seed);
        outward = new Direction(random.split());
        inward = new Direction(random.split());
    }

    public Conditions conditions() {
        return conditions;
    }

    /** Datagrams already on their way keep their fate. */
    public void set(Conditions conditions) {
        this.conditions = conditions;
    }

    @Override
    public void send(long now, SocketAddress to, byte[] bytes, int length) {
        outward.enter(now, new Datagram(to, bytes, length));
        sendDue(now);
    }

    @Override
    public @Nullable SocketAddress receive(long now, ByteBuffer into) {
        sendDue(now);
        for (int i = 0; i < MAX_HELD && !inward.hasDue(now); i++) {
            Datagram arrived = Datagram.receive(inner, now, scratch);
            if (arrived == null) {
                break;
            }
            inward.enter(now, arrived);
        }
        return inward.hasDue(now) ? inward.held.remove().datagram.deliver(into) : null;
    }

    @Override
    public SocketAddress address() {
        return inner.address();
    }

    /** Sends at once what is on its way out, as a real network would still deliver it, and closes the inner transport. */
    @Override
    public void close() {
        while (!outward.held.isEmpty()) {
            sendDue(outward.held.element().due);
        }
        inward.held.clear();
        inner.close();
    }

    private void sendDue(long now) {
        while (outward.hasDue(now)) {
            Datagram next = outward.held.remove().datagram;
            inner.send(now, next.peer, next.bytes, next.bytes.length);
        }
    }

    private record Held(long due, long order, Datagram datagram) implements Comparable<Held> {
        @Override
        public int compareTo(Held other) {
            return Long.signum(due != other.due ? due - other.due : order - other.order);
        }
    }

    private final class Direction {
        private final Queue<Held> held = new PriorityQueue<>();
        private final SplittableRandom random;
        private boolean isLosing;
        private long entered;

        Direction(SplittableRandom random) {
            this.random = random;
        }

        void enter(long now, Datagram datagram) {
            if (!happens(conditions.burst())) {
                isLosing = happens(conditions.loss());
            }
            if (!isLosing) {
                hold(now, datagram);
                if (happens(conditions.duplication())) {
                    hold(now, datagram);
                }
            }
        }

        boolean hasDue(long now) {
            return !held.isEmpty() && now - held.element().due >= 0;
        }

        private void hold(long now, Datagram datagram) {
            double seconds = Math.max(0, conditions.delay() + conditions.jitter() * random.nextDouble(-1, 1));
            if (happens(conditions.reordering())) {
                seconds += random.nextDouble(MAX_HOLD_BACK_SECONDS);
            }
            if (held.size() < MAX_HELD) {
                held.add(new Held(now + Seconds.toNanos(seconds), entered++, datagram));
            }
        }

        private boolean happens(float chance) {
            return random.nextDouble() < chance;
        }
    }
}
