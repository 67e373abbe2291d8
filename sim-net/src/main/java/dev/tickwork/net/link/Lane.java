package dev.tickwork.net.link;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One channel of one connection, in both directions. */
abstract sealed class Lane permits ReliableLane, UnreliableLane {
    static final int MAX_QUEUED_FRAMES = 4096;
    static final int MAX_QUEUED_BYTES = 1 << 20;

    final int channel;

    /** Frames never yet sent. */
    final Queue<Frame> waiting = new ArrayDeque<>();

    private int queuedFrames;
    private int queuedBytes;

    Lane(int channel) {
        this.channel = channel;
    }

    /** Queues a copy of all of the message, or none of it. */
    boolean send(byte[] message) {
        int count = Math.max(1, (message.length + Frame.MAX_BYTES - 1) / Frame.MAX_BYTES);
        if (queuedFrames + count > MAX_QUEUED_FRAMES || queuedBytes + message.length > MAX_QUEUED_BYTES) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            int from = i * Frame.MAX_BYTES;
            waiting.add(frame(
                    i, count, Arrays.copyOfRange(message, from, Math.min(message.length, from + Frame.MAX_BYTES))));
        }
        queuedFrames += count;
        queuedBytes += message.length;
        return true;
    }

    /** The frame will not be sent again, which makes room in the queue. */
    final void release(Frame frame) {
        queuedFrames--;
        queuedBytes -= frame.bytes.length;
    }

    /** Labels the next of the frames that a message is split into. */
    abstract Frame frame(int index, int count, byte[] bytes);

    /** Whether something can go that has never gone, which is worth a packet of its own. */
    abstract boolean hasNews();

    /** Adds what is due and fits. */
    abstract void fill(Load load);

    /** Takes a frame from the other end. False if no honest sender would have gone on so. */
    abstract boolean take(Frame frame);

    abstract byte @Nullable [] poll();

    /** Lets go of what has been acknowledged. */
    void settle() {}

    int unacknowledged() {
        return 0;
    }
}
