package dev.tickwork.net;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One player's inputs on the server. One is taken on each tick, however many come, so sending faster gains nothing. */
final class InputQueue {
    /** Older ones are dropped beyond this, as they would only keep the player behind. */
    private static final int MOST = 2 * InputPacket.MOST_INPUTS;

    @SuppressWarnings("ArrayRecordComponent")
    record Waiting(int number, float[] values, int frameSeen) {}

    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private int received;
    private int taken;

    void add(InputPacket packet) {
        int count = packet.inputs().size();
        for (int i = 0; i < count; i++) {
            int age = count - 1 - i;
            if (packet.newest() - age - received > 0) {
                received = packet.newest() - age;
                waiting.add(new Waiting(received, packet.inputs().get(i), packet.frameSeen() - age));
            }
        }
        while (waiting.size() > MOST) {
            take();
        }
    }

    /** Null if the next is late. The tick then has no input, and the player loses none. */
    @Nullable
    Waiting take() {
        Waiting next = waiting.poll();
        taken = next == null ? taken : next.number;
        return next;
    }

    int received() {
        return received;
    }

    int taken() {
        return taken;
    }

    int size() {
        return waiting.size();
    }
}
