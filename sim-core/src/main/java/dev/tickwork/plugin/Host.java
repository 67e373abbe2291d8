package dev.tickwork.plugin;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.state.Codec;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Command;
import dev.tickwork.world.Commands;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/**
 * The way from a leaf or system to a game that keeps entities or physics of its own. Nothing behind it is hashed or
 * rewound.
 */
public final class Host {
    private record SetId(long entity, long id) implements Command {}

    private final World world;
    private final LongColumn ids;
    private @Nullable Object game;

    Host(World world) {
        this.world = world;
        this.ids = world.store().component("host").longs("id");
        Codec<SetId> codec = Codec.of(
                (command, out) -> {
                    out.writeLong(command.entity);
                    out.writeLong(command.id);
                },
                in -> new SetId(in.readLong(), in.readLong()));
        world.commands().declare("SetHostId", SetId.class, codec, this::apply);
    }

    /** Sets the object that leaves get. */
    public void attach(@Nullable Object object) {
        game = object;
    }

    /** Attaches whatever another simulation's host has. Games do not use it. */
    public void attachLike(Host other) {
        game = other.game;
    }

    /** The attached object. Call it while running: nothing is attached while plugins install. */
    public <T> T get(Class<T> type) {
        checkState(type.isInstance(game), "no %s is attached; call sim.get(Host.class).attach first", type);
        return type.cast(game);
    }

    /** Gives an entity the game's own id for it, at once, between ticks. A history logs this. */
    public void identify(long entity, long id) {
        world.runner().applyNow(new SetId(entity, id));
    }

    /** The game's own id for an entity, or 0. */
    public long id(int slot) {
        return ids.get(slot);
    }

    private @Nullable String apply(SetId command) {
        int slot = world.store().find(command.entity);
        if (slot < 0) {
            return Commands.lacks(command.entity, slot, "");
        }
        ids.component().add(slot);
        ids.set(slot, command.id);
        return null;
    }
}
