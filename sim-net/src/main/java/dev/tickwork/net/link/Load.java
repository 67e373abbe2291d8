package dev.tickwork.net.link;

import java.util.ArrayList;
import java.util.List;

/** The frames of a packet that is being put together. */
final class Load {
    final List<Frame> frames = new ArrayList<>();

    /** Those that wait for the packet's acknowledgement. */
    final List<Parcel> parcels = new ArrayList<>();

    final long now;

    /** How long after a sending its acknowledgement is overdue. */
    final long patience;

    private int room = Packet.ROOM;

    Load(long now, long patience) {
        this.now = now;
        this.patience = patience;
    }

    boolean fits(Frame frame) {
        return frame.size() <= room;
    }

    void add(Frame frame) {
        frames.add(frame);
        room -= frame.size();
    }

    void add(Parcel parcel) {
        add(parcel.frame);
        parcels.add(parcel);
        parcel.sentAt = now;
    }
}
