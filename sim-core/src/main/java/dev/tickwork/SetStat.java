package dev.tickwork;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: sets a stat that an entity has. A value beyond its bounds becomes the nearer bound. */
public record SetStat(long entity, String stat, float value) implements Command {
    static final Codec<SetStat> CODEC = Codec.of(
            (command, out) -> {
                out.writeLong(command.entity);
                Codec.STRING.write(command.stat, out);
                out.writeFloat(command.value);
            },
            in -> new SetStat(in.readLong(), Codec.STRING.read(in), in.readFloat()));

    public SetStat {
        requireNonNull(stat, "stat");
    }
}
