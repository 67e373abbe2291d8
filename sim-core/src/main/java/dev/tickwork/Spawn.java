package dev.tickwork;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: makes an entity of a prefab at a point. Listen for {@code Spawned} to learn its handle. */
public record Spawn(String prefab, float x, float y) implements Command {
    static final Codec<Spawn> CODEC = Codec.of(
            (command, out) -> {
                Codec.STRING.write(command.prefab, out);
                out.writeFloat(command.x);
                out.writeFloat(command.y);
            },
            in -> new Spawn(Codec.STRING.read(in), in.readFloat(), in.readFloat()));

    public Spawn {
        requireNonNull(prefab, "prefab");
    }
}
