package dev.tickwork.net.link;

import com.google.common.primitives.Bytes;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Sends each frame once. As a connection drops repeated packets, no message comes twice. The id of a part is the number of
 * its message in 16 bits, then its own index and that of the last part in 8 each.
 */
final class UnreliableLane extends Lane {
    private static final int MAX_UNPOLLED = 1024;
    private static final int MAX_ASSEMBLIES = 4;

    private final Queue<byte[]> arrived = new ArrayDeque<>();
    private final Queue<Assembly> assemblies = new ArrayDeque<>();
    private int arrivedBytes;
    private int splitMessages;

    UnreliableLane(int channel) {
        super(channel);
    }

    @Override
    Frame frame(int index, int count, byte[] bytes) {
        if (count == 1) {
            return new Frame(channel, Frame.Kind.MESSAGE, 0, bytes);
        }
        if (index == 0) {
            splitMessages++;
        }
        return new Frame(channel, Frame.Kind.PART, splitMessages << 16 | index << 8 | (count - 1), bytes);
    }

    @Override
    boolean hasNews() {
        return !waiting.isEmpty();
    }

    @Override
    void fill(Load load) {
        while (hasNews() && load.fits(waiting.element())) {
            Frame frame = waiting.remove();
            load.add(frame);
            release(frame);
        }
    }

    @Override
    boolean take(Frame frame) {
        if (frame.kind == Frame.Kind.MESSAGE) {
            return deliver(frame.bytes);
        }
        int index = (frame.id >>> 8) & 0xFF;
        Assembly assembly = assemblyOf(frame.id & 0xFFFF_00FF);
        if (index >= assembly.parts.length || assembly.parts[index] != null) {
            return false;
        }
        assembly.parts[index] = frame.bytes;
        if (++assembly.count < assembly.parts.length) {
            return true;
        }
        assemblies.remove(assembly);
        return deliver(Bytes.concat(assembly.parts));
    }

    @Override
    byte @Nullable [] poll() {
        byte[] message = arrived.poll();
        if (message != null) {
            arrivedBytes -= message.length;
        }
        return message;
    }

    private boolean deliver(byte[] message) {
        if (message.length > Connection.MAX_MESSAGE) {
            return false;
        }
        arrived.add(message);
        arrivedBytes += message.length;
        while (arrived.size() > MAX_UNPOLLED || arrivedBytes > MAX_QUEUED_BYTES) {
            arrivedBytes -= arrived.remove().length;
        }
        return true;
    }

    private Assembly assemblyOf(int key) {
        // One that lost a part must be gone before its number comes round again.
        assemblies.removeIf(assembly -> Math.abs((key - assembly.key) >> 16) > Ledger.WINDOW);
        for (Assembly assembly : assemblies) {
            if (assembly.key == key) {
                return assembly;
            }
        }
        if (assemblies.size() == MAX_ASSEMBLIES) {
            assemblies.remove();
        }
        Assembly assembly = new Assembly(key);
        assemblies.add(assembly);
        return assembly;
    }

    /** The parts so far of a split message. */
    private static final class Assembly {
        final int key;
        final byte[][] parts;
        int count;

        Assembly(int key) {
            this.key = key;
            parts = new byte[(key & 0xFF) + 1][];
        }
    }
}
