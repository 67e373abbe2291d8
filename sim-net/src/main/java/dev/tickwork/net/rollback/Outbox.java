package dev.tickwork.net.rollback;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;
import java.io.ByteArrayOutputStream;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;

/** This peer's commands that have no tick yet. A turn is the commands of one player for one tick, as bytes. */
final class Outbox {
    private static final int MAX_WAITING = 4096;

    private final Codec<Command> codec;
    private final Queue<byte[]> waiting = new ArrayBlockingQueue<>(MAX_WAITING);

    Outbox(Codec<Command> codec) {
        this.codec = codec;
    }

    /** Thread-safe. */
    void add(Command command) {
        byte[] bytes = codec.toBytes(command);
        checkArgument(
                bytes.length <= Session.MAX_BYTES_PER_TICK,
                "a shared command takes at most %s bytes, and this %s takes %s",
                Session.MAX_BYTES_PER_TICK,
                command.getClass().getSimpleName(),
                bytes.length);
        checkState(waiting.offer(bytes), "%s commands are waiting for a tick already; send fewer", MAX_WAITING);
    }

    /** Takes as many commands as a turn holds. */
    byte[] nextTurn() {
        ByteArrayOutputStream turn = new ByteArrayOutputStream(0);
        for (byte[] next = waiting.peek();
                next != null && turn.size() + next.length <= Session.MAX_BYTES_PER_TICK;
                next = waiting.peek()) {
            turn.write(waiting.remove(), 0, next.length);
        }
        return turn.toByteArray();
    }
}
