package dev.tickwork.grid;

import static java.util.Objects.requireNonNull;

import dev.tickwork.state.Codec;
import dev.tickwork.world.Command;

/** Command: changes a cell of the map, as in opening or shutting a door. */
public record SetCell(int x, int y, Cell cell) implements Command {
    static final Codec<SetCell> CODEC = Codec.of(
            (command, out) -> {
                out.writeInt(command.x);
                out.writeInt(command.y);
                Cell.CODEC.write(command.cell, out);
            },
            in -> new SetCell(in.readInt(), in.readInt(), Cell.CODEC.read(in)));

    public SetCell {
        requireNonNull(cell, "cell");
    }
}
