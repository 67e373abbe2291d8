package dev.tickwork.net.link;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The answer of an {@link Admission}. */
public final class Verdict {
    final @Nullable String refusal;
    final long content;
    final List<Channel> channels;
    final @Nullable Object attachment;

    private Verdict(@Nullable String refusal, long content, List<Channel> channels, @Nullable Object attachment) {
        this.refusal = refusal;
        this.content = content;
        this.channels = channels;
        this.attachment = attachment;
    }

    /**
     * Lets the client in if it dialled with the same content and channels.
     *
     * @param attachment comes back as {@link Connection#attachment}
     */
    public static Verdict accept(long content, List<Channel> channels, @Nullable Object attachment) {
        return new Verdict(null, content, Wire.checked(channels), attachment);
    }

    /** The client is told why. */
    public static Verdict refuse(String why) {
        return new Verdict(requireNonNull(why), 0, ImmutableList.of(), null);
    }
}
