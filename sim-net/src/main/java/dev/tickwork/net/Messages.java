package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.tickwork.net.link.Channel;
import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;
import dev.tickwork.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The events and commands that a game sends, and the channels of a connection. A message is its kind and its bytes. */
final class Messages {
    /** Snapshots one way, and inputs the other. */
    static final int STATE = 0;

    static final int MAP = 1;
    static final int FIRST_OF_THE_GAME = 2;

    /** In bytes. A command may be echoed to all, and one client must not be able to flood the others. */
    static final int MAX_COMMAND = 512;

    private static final float MAP_RESEND_SECONDS = 0.2f;

    record Kind<T>(int index, Class<T> type, Codec<T> codec, int channel, Audience audience, ToLongFunction<T> about) {
        byte[] encode(Object message) {
            return Codec.<T>of(
                            (value, out) -> {
                                Codec.COUNT.write(index, out);
                                codec.write(value, out);
                            },
                            codec::read)
                    .toBytes(type.cast(message));
        }

        long entityOf(Object message) {
            return about.applyAsLong(type.cast(message));
        }
    }

    record Received(Kind<?> kind, Object message) {}

    final List<Kind<?>> events = new ArrayList<>();
    final List<Kind<?>> commands = new ArrayList<>();
    private final List<Delivery> deliveries = new ArrayList<>();
    private final World world;

    Messages(World world) {
        this.world = world;
    }

    <E> void event(Class<E> type, Codec<E> codec, Delivery delivery, Audience audience, ToLongFunction<E> about) {
        add(events, new Kind<>(events.size(), type, codec, channelOf(delivery), audience, about));
    }

    <C extends Command> void command(Class<C> type, Delivery delivery, ToLongFunction<C> about) {
        add(
                commands,
                new Kind<>(
                        commands.size(),
                        type,
                        world.commands().codec(type),
                        channelOf(delivery),
                        Audience.OWNER,
                        about));
    }

    private static void add(List<Kind<?>> kinds, Kind<?> kind) {
        checkArgument(find(kinds, kind.type) == null, "%s is marked twice; keep one", kind.type.getName());
        kinds.add(kind);
    }

    static @Nullable Kind<?> find(List<Kind<?>> kinds, Class<?> type) {
        return kinds.stream().filter(kind -> kind.type == type).findFirst().orElse(null);
    }

    private int channelOf(Delivery delivery) {
        if (!deliveries.contains(delivery)) {
            deliveries.add(delivery);
        }
        return FIRST_OF_THE_GAME + deliveries.indexOf(delivery);
    }

    List<Channel> channels() {
        return ImmutableList.<Channel>builder()
                .add(Channel.UNRELIABLE, Channel.reliable(MAP_RESEND_SECONDS))
                .addAll(Lists.transform(deliveries, Delivery::channel))
                .build();
    }

    boolean isReliable(int channel) {
        return deliveries.get(channel - FIRST_OF_THE_GAME).channel().isReliable();
    }

    int channelCount() {
        return FIRST_OF_THE_GAME + deliveries.size();
    }

    /** Null for bytes that make no sense, or that came on another channel than their own. */
    static @Nullable Received decode(List<Kind<?>> kinds, int channel, byte[] bytes) {
        try {
            Received received = Codec.<Received>of((never, out) -> {}, in -> {
                        Kind<?> kind = kinds.get(Codec.COUNT.read(in));
                        return new Received(kind, kind.codec.read(in));
                    })
                    .fromBytes(bytes);
            return received.kind.channel == channel ? received : null;
        } catch (IOException nonsense) {
            return null;
        }
    }

    String describe() {
        return Stream.of(events, commands)
                .map(kinds -> Lists.transform(kinds, Kind::channel).toString())
                .collect(Collectors.joining());
    }
}
