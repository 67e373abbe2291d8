package dev.tickwork.net;

import dev.tickwork.net.link.Channel;

/** How a command or event travels. Those with equal deliveries share a channel, and so an order. */
public record Delivery(String name, Channel channel) {
    /** At most once, in any order. */
    public static final Delivery UNRELIABLE = new Delivery("unreliable", Channel.UNRELIABLE);

    /** Exactly once and in order, sent again at this interval until it is acknowledged; 0 is in every packet. */
    public static Delivery reliable(String name, float resendSeconds) {
        return new Delivery(name, Channel.reliable(resendSeconds));
    }
}
