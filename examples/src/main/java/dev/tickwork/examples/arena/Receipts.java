package dev.tickwork.examples.arena;

import java.util.ArrayDeque;
import java.util.Deque;

/** Follows one reliable channel from both ends, to see that what arrives is what was sent: once each, and in order. */
final class Receipts {
    private final Deque<Object> underWay = new ArrayDeque<>();
    private long sent;
    private long delivered;
    private boolean isInOrder = true;

    void send(Object message) {
        sent++;
        underWay.add(message);
    }

    void deliver(Object message) {
        delivered++;
        isInOrder &= message.equals(underWay.poll());
    }

    long sent() {
        return sent;
    }

    long delivered() {
        return delivered;
    }

    /** Whether each arrival so far was the oldest message under way. */
    boolean isInOrder() {
        return isInOrder;
    }
}
