package dev.tickwork.net;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Store;
import dev.tickwork.world.Replica;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads snapshots, and keeps a simulation as the server's was a moment ago. */
final class Mirror {
    private record News(Track track, Row row) {}

    private final Schema forOwner;
    private final Schema forViewers;
    private final Replica replica;
    private final Space space;
    private final Map<Integer, Track> tracks = new LinkedHashMap<>();

    /** The tracks with an entity, or with one to come. */
    private final Set<Track> active = new LinkedHashSet<>();

    private final Track own = new Track(-1);
    private @Nullable SnapshotHead latest;
    private double lastComplete;

    /** The client's own entity as it was last predicted. */
    private Row ahead;

    /** A bit for each of the snapshots before the latest, set if it was applied. */
    private int earlier;

    Mirror(Simulation view) {
        Replication replication = view.get(Replication.class);
        forViewers = replication.forViewers();
        forOwner = replication.forOwner();
        replica = new Replica(view.get(World.class), system -> false);
        space = view.get(Space.class);
        ahead = forOwner.gone;
    }

    @Nullable
    SnapshotHead latest() {
        return latest;
    }

    int earlier() {
        return earlier;
    }

    Row own() {
        Row row = own.latest();
        return row == null ? forOwner.gone : row;
    }

    /** The latest row of the world entity, if there is one yet. */
    @Nullable
    Row world() {
        Track track = tracks.get(Entity.WORLD);
        return track == null ? null : track.latest();
    }

    /**
     * Takes in a snapshot, whole or not at all. Only one that is taken may be acknowledged.
     *
     * @param drawnUntil the frame on the screen
     * @return false if it is late or makes no sense
     */
    boolean accept(byte[] snapshot, int lastInputSent, double drawnUntil) {
        try {
            BitReader in = new BitReader(snapshot);
            SnapshotHead head = SnapshotHead.read(in, latest == null ? 0 : latest.number(), lastInputSent);
            if (latest != null && (head.number() - latest.number() <= 0 || head.frame() <= latest.frame())) {
                return false;
            }
            Row owned = in.bit()
                    ? read(forOwner, own, head, in.natural(SnapshotHead.BASELINE_ORDER, Integer.MAX_VALUE), in)
                    : null;
            boolean isComplete = in.bit();
            List<News> all = readNews(head, in);
            if (owned != null) {
                own.remember(head.number(), owned);
            }
            for (News news : all) {
                tracks.put(news.track.slot, news.track);
                active.add(news.track);
                news.track.remember(head.number(), news.row);
                news.track.add((double) head.frame(), news.row, Math.max(lastComplete, drawnUntil));
            }
            int gap = latest == null ? Integer.SIZE : head.number() - latest.number();
            earlier = gap >= Integer.SIZE ? 0 : (earlier << 1 | 1) << (gap - 1);
            lastComplete = isComplete ? head.frame() : lastComplete;
            latest = head;
            return true;
        } catch (MalformedBits nonsense) {
            return false;
        }
    }

    private List<News> readNews(SnapshotHead head, BitReader in) {
        List<News> all = new ArrayList<>();
        for (int left = in.natural(SnapshotHead.COUNT_ORDER, Store.MAX_ENTITIES), slot = 0, baseline = 0;
                left > 0;
                left--, slot++) {
            slot += in.natural(0, Store.MAX_ENTITIES - 1 - slot);
            baseline = in.bit() ? baseline : in.natural(SnapshotHead.BASELINE_ORDER, Integer.MAX_VALUE);
            Track known = tracks.get(slot);
            Track track = known == null ? new Track(slot) : known;
            all.add(new News(track, read(forViewers, track, head, baseline, in)));
        }
        return all;
    }

    private static Row read(Schema schema, Track track, SnapshotHead head, int baseline, BitReader in) {
        Row row = baseline == SnapshotHead.GONE
                ? schema.gone
                : schema.deltas.read(
                        baseline == SnapshotHead.NO_BASELINE
                                ? schema.gone
                                : track.baseline(head.number() - baseline + 1),
                        in);
        boolean isOwn = track.slot < 0;
        boolean isPossible = isOwn
                ? row.isGone() || (row.steady[Row.SLOT] != Entity.WORLD && schema.isPossible(row.steady[Row.SLOT], row))
                : schema.isPossible(track.slot, row);
        if (!isPossible) {
            throw new MalformedBits("an entity is impossible");
        }
        return row.isGone() ? schema.gone : row;
    }

    /**
     * Sets every entity as it was at a frame, between the snapshots around it.
     *
     * @param owned the client's own entity as it is to be shown, or the row of none
     * @param isPredicted whether that row replaces the viewers' one, or only adds what the owner alone is sent
     */
    void show(double frame, Row owned, boolean isPredicted) {
        int ownSlot = owned.ownSlot();
        dropIfOutlived(ownSlot, owned);
        ahead = isPredicted ? owned : forOwner.gone;
        if (ownSlot >= 0
                && (isPredicted ? forOwner.ensure(replica, space, ownSlot, owned) : forOwner.holds(ownSlot, owned))) {
            forOwner.apply(ownSlot, owned);
        }
        for (Iterator<Track> each = active.iterator(); each.hasNext(); ) {
            Track track = each.next();
            Track.Sample from = track.samples.remove();
            while (!track.samples.isEmpty() && track.samples.element().frame() <= frame) {
                from = track.samples.remove();
            }
            Track.Sample to = track.samples.isEmpty() ? from : track.samples.element();
            track.samples.addFirst(from);
            track.shown = track.slot == ownSlot ? null : track.shown;
            if (from.frame() <= frame
                    && !(isPredicted && track.slot == ownSlot)
                    && !show(track, from, to, frame)
                    && to.equals(from)) {
                track.samples.clear();
                each.remove();
            }
        }
        if (latest != null) {
            replica.setTick(Math.max(0, (long) frame + latest.tick() - latest.frame()));
        }
    }

    /** An entity that was drawn ahead goes at once. Its samples would show it going back to walk its last steps again. */
    private void dropIfOutlived(int ownSlot, Row owned) {
        int slot = ahead.steady[Row.SLOT];
        int generation = ahead.steady[Row.GENERATION];
        if (ahead.isGone() || (slot == ownSlot && generation == owned.steady[Row.GENERATION])) {
            return;
        }
        replica.remove(slot);
        Track track = tracks.get(slot);
        if (track != null) {
            track.skipToLatest();
        }
    }

    /** Returns whether there is an entity. */
    private boolean show(Track track, Track.Sample from, Track.Sample to, double frame) {
        Row row = from.row();
        Row shown = track.shown;
        boolean isNew = !forViewers.holds(track.slot, row);
        if (!forViewers.ensure(replica, space, track.slot, row)) {
            return false;
        }
        if (isNew || shown == null || shown.steady != row.steady || shown.values != row.values) {
            forViewers.apply(track.slot, row);
            track.shown = row;
        }
        boolean glides = to.frame() > from.frame() && row.leadsTo(to.row());
        forViewers.applyLively(
                track.slot,
                row,
                glides ? to.row() : row,
                glides ? (float) ((frame - from.frame()) / (to.frame() - from.frame())) : 0);
        return true;
    }

    void deliverEvents() {
        replica.deliver();
    }
}
