package dev.tickwork.net.rollback;

import com.google.common.base.Ascii;
import dev.tickwork.Save;
import dev.tickwork.Simulation;
import dev.tickwork.content.ContentException;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what differs after a desync: a guest sends its save of that tick, and the host compares it with its own. */
final class Inquest {
    private static final int PIECE_BYTES = 1000;
    private static final int DIFFERENCES_SHOWN = 8;
    private static final int LONGEST_FINDING = 2000;
    private static final long PATIENCE_NANOS = 30_000_000_000L;

    private final Peer witness;
    private final Simulation sim;
    private final long deadline;
    private final String headline;
    private final Snapshot ours;
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private final Queue<byte[]> unsent = new ArrayDeque<>();
    private @Nullable String finding;

    /** The simulation is at the first tick that differs. */
    Inquest(Simulation sim, int player, Peer witness, long now) {
        this.witness = witness;
        this.sim = sim;
        this.deadline = now + PATIENCE_NANOS;
        this.headline =
                "tick " + sim.tick() + " differs between the host and player " + Math.max(player, witness.player);
        this.ours = sim.snapshot();
        if (witness.player == Peer.HOST) {
            ByteArrayOutputStream save = new ByteArrayOutputStream();
            sim.save(save);
            byte[] bytes = save.toByteArray();
            for (int at = 0; at < bytes.length; at += PIECE_BYTES) {
                unsent.add(piece(bytes, at));
            }
        }
    }

    /** A byte that says whether this is the last piece, and then the piece. */
    private static byte[] piece(byte[] bytes, int at) {
        int length = Math.min(PIECE_BYTES, bytes.length - at);
        return ByteBuffer.allocate(1 + length)
                .put((byte) (at + length == bytes.length ? 1 : 0))
                .put(bytes, at, length)
                .array();
    }

    /** Moves the save along. True once, on the host, when there is a finding to tell the guests. */
    boolean proceed() {
        while (!unsent.isEmpty() && witness.connection.send(Peer.SAVE, unsent.element())) {
            unsent.remove();
        }
        if (finding == null && witness.player != Peer.HOST) {
            finding = receive();
            return finding != null;
        }
        return false;
    }

    private @Nullable String receive() {
        for (byte[] piece = witness.connection.poll(Peer.SAVE);
                piece != null;
                piece = witness.connection.poll(Peer.SAVE)) {
            if (piece.length == 0 || received.size() > Save.MAX_BYTES) {
                return headline;
            }
            received.write(piece, 1, piece.length - 1);
            if (piece[0] != 0) {
                return Ascii.truncate(headline + compare(), LONGEST_FINDING, "...");
            }
        }
        return witness.loss() == null ? null : headline;
    }

    private String compare() {
        try {
            Simulation theirs = sim.scenario().resume(Save.read(new ByteArrayInputStream(received.toByteArray())));
            return sim.get(World.class).store().compare(ours, theirs.snapshot(), DIFFERENCES_SHOWN).stream()
                    .map(difference -> "\n  " + difference)
                    .collect(Collectors.joining("", ":", ""));
        } catch (ContentException | IllegalArgumentException e) {
            return ", whose state cannot be read: " + e.getMessage();
        }
    }

    boolean isOverdue(long now) {
        return now - deadline > 0;
    }

    /** As much as is known. */
    String finding() {
        return finding == null ? headline : finding;
    }
}
