package dev.tickwork;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: gives an entity a tag, such as a key, or takes it away. */
public record SetTag(long entity, String tag, boolean present) implements Command {
    static final Codec<SetTag> CODEC = Codec.of(
            (command, out) -> {
                out.writeLong(command.entity);
                Codec.STRING.write(command.tag, out);
                out.writeBoolean(command.present);
            },
            in -> new SetTag(in.readLong(), Codec.STRING.read(in), in.readBoolean()));

    public SetTag {
        requireNonNull(tag, "tag");
    }
}
