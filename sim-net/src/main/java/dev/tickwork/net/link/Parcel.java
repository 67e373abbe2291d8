package dev.tickwork.net.link;

/** A frame that is sent until any packet that carried it is acknowledged. */
final class Parcel {
    final Frame frame;
    long sentAt;
    boolean isAcknowledged;

    Parcel(Frame frame) {
        this.frame = frame;
    }
}
