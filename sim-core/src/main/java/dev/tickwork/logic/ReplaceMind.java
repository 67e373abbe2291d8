package dev.tickwork.logic;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: halts what an entity is doing and gives it the mind of this name, whether or not it had one. */
public record ReplaceMind(long entity, String mind) implements Command {
    static final Codec<ReplaceMind> CODEC = Codec.of(
            (command, out) -> {
                out.writeLong(command.entity);
                Codec.STRING.write(command.mind, out);
            },
            in -> new ReplaceMind(in.readLong(), Codec.STRING.read(in)));

    public ReplaceMind {
        requireNonNull(mind, "mind");
    }
}
