package dev.tickwork.motion;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: walk to a point. The entity's mind is suspended until it arrives or finds that it cannot. */
public record MoveTo(long entity, float x, float y) implements Command {
    static final Codec<MoveTo> CODEC = Codec.of(
            (command, out) -> {
                out.writeLong(command.entity);
                out.writeFloat(command.x);
                out.writeFloat(command.y);
            },
            in -> new MoveTo(in.readLong(), in.readFloat(), in.readFloat()));
}
