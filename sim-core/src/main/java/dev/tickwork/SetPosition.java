package dev.tickwork;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: puts an entity at a point, whatever lies there. For teleports, and bodies that the game itself moves. */
public record SetPosition(long entity, float x, float y) implements Command {
    static final Codec<SetPosition> CODEC = Codec.of(
            (command, out) -> {
                out.writeLong(command.entity);
                out.writeFloat(command.x);
                out.writeFloat(command.y);
            },
            in -> new SetPosition(in.readLong(), in.readFloat(), in.readFloat()));
}
