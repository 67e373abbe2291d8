package dev.tickwork.net.link;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How a stream of messages travels. A reliable channel delivers each once, in its own order. An unreliable one delivers
 * each at most once, in any order.
 *
 * @param resendSeconds the least time before a message with no acknowledgement goes again, from 0 (in every packet) to 60
 */
public record Channel(boolean isReliable, float resendSeconds) {
    public static final Channel UNRELIABLE = new Channel(false, 0);

    public Channel {
        Seconds.check("resendSeconds", resendSeconds);
        checkArgument(isReliable || resendSeconds == 0, "an unreliable channel never resends, got %s", resendSeconds);
    }

    public static Channel reliable(float resendSeconds) {
        return new Channel(true, resendSeconds);
    }
}
