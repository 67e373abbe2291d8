package dev.tickwork.motion;

import static java.util.Objects.requireNonNull;

import dev.tickwork.nav.Routing;
import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: walk to a point. The entity's mind is suspended until it arrives or finds that it cannot. */
public record MoveTo(long entity, float x, float y, Routing routing) implements Command {
    static final Codec<MoveTo> CODEC = Codec.of(
            (command, out) -> {
                out.writeLong(command.entity);
                out.writeFloat(command.x);
                out.writeFloat(command.y);
                out.writeUTF(command.routing.name());
            },
            in -> new MoveTo(in.readLong(), in.readFloat(), in.readFloat(), Routing.valueOf(in.readUTF())));

    public MoveTo {
        requireNonNull(routing, "routing");
    }

    /** By a path of its own. */
    public MoveTo(long entity, float x, float y) {
        this(entity, x, y, Routing.PATH);
    }
}
