package dev.tickwork.net;

import dev.tickwork.net.bits.BitWriter;
import dev.tickwork.state.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Writes one client's snapshots, and keeps track of what it has got. While it is sent everything, that is only the last
 * snapshot that it acknowledged, and it shares its bulletins with others. Otherwise a {@link Selection} takes over.
 */
final class Feed {
    /** How many snapshots back an acknowledgement still counts. */
    static final int REMEMBERED = 64;

    /**
     * What one snapshot carried.
     *
     * @param whole the capture that a client has all of once it applies this; null if anything was left out
     */
    private record Sent(int number, Scene.@Nullable Capture whole, Carried rows) {}

    final Interest.Viewpoint viewpoint = new Interest.Viewpoint();

    private final Scene scene;
    private final @Nullable Sent[] unacknowledged = new Sent[REMEMBERED];
    private final BitWriter out = new BitWriter();
    private final Known own;
    private @Nullable Selection selection;
    private Scene.Capture base = Scene.Capture.NOTHING;
    private int baseNumber;
    private int lastAcknowledged;
    private int number;
    private SnapshotFigures figures = new SnapshotFigures(0, 0, 0, 0);

    Feed(Scene scene) {
        this.scene = scene;
        own = new Known(-1, scene.forOwner.gone);
    }

    int nextNumber() {
        return number + 1;
    }

    /** For a game in which clients see different things: whether this one was last told that an entity is there. */
    boolean shows(long entity) {
        return selection != null
                && selection.sent(Entity.slot(entity)).steady[Row.GENERATION] == Entity.generation(entity);
    }

    SnapshotFigures figures() {
        return figures;
    }

    /** Takes the word of the client that it has applied a snapshot. */
    void acknowledge(int applied) {
        Sent sent = unacknowledged[applied & (REMEMBERED - 1)];
        if (sent == null || sent.number != applied) {
            return;
        }
        unacknowledged[applied & (REMEMBERED - 1)] = null;
        sent.rows.acknowledge(applied);
        lastAcknowledged = applied - lastAcknowledged > 0 ? applied : lastAcknowledged;
        if (sent.whole != null && applied - baseNumber > 0) {
            base = sent.whole;
            baseNumber = applied;
        }
    }

    /**
     * The next snapshot of the scene as it was last captured.
     *
     * @param ownSlot or -1
     * @param budget in bytes; the owner's row and one other go even if they are larger
     */
    byte[] write(SnapshotHead head, int ownSlot, int budget) {
        number = head.number();
        Carried carried = new Carried(selection == null ? 1 : selection.lastCount() + 1);
        out.truncate(0);
        head.write(out);
        writeOwn(ownSlot, carried);
        scene.interest.follow(viewpoint, ownSlot);
        long room = (long) budget * Byte.SIZE - out.bitCount();
        boolean isWhole = scene.interest.isTheSameForAll();
        // A client forgets what came before a baseline, so the base will do only if no later row may have been one.
        Bulletin bulletin = isWhole && baseNumber == lastAcknowledged ? scene.since(base, number - baseNumber) : null;
        if (bulletin != null && bulletin.out.bitCount() <= room) {
            selection = null;
        } else {
            selection = selection == null ? new Selection(scene, base, baseNumber, number) : selection;
            isWhole &= selection.write(number, viewpoint, room, carried);
            bulletin = selection.bulletin;
        }
        out.append(bulletin.out);
        unacknowledged[number & (REMEMBERED - 1)] = new Sent(number, isWhole ? scene.latest : null, carried);
        figures = new SnapshotFigures(
                figures.snapshots() + 1,
                figures.bits() + out.bitCount(),
                figures.movingEntities() + bulletin.moving,
                figures.movingBits() + bulletin.movingBits);
        return out.toBytes();
    }

    private void writeOwn(int slot, Carried carried) {
        own.wanted = scene.captureOwn(slot, own.wanted);
        out.bit(own.hasNews());
        if (own.hasNews()) {
            out.natural(
                    SnapshotHead.baseline(own.acknowledged, number - own.acknowledgedIn, own.wanted),
                    SnapshotHead.BASELINE_ORDER);
            if (!own.wanted.isGone()) {
                scene.forOwner.deltas.write(own.acknowledged, own.wanted, out);
            }
            carried.send(own, number);
        }
    }
}
