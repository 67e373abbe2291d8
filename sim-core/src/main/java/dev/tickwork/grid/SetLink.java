package dev.tickwork.grid;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: adds a link to the map or, if {@code present} is false, removes the one with the same ends. */
public record SetLink(Link link, boolean present) implements Command {
    static final Codec<SetLink> CODEC = Codec.of(
            (command, out) -> {
                Link.CODEC.write(command.link, out);
                out.writeBoolean(command.present);
            },
            in -> new SetLink(Link.CODEC.read(in), in.readBoolean()));

    public SetLink {
        requireNonNull(link, "link");
    }
}
