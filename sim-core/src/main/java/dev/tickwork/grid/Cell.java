package dev.tickwork.grid;

import dev.tickwork.content.Names;
import dev.tickwork.state.Codec;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one cell of a grid is like.
 *
 * @param cost of crossing it, as a multiple of open ground: 0.01 to 100, rounded to hundredths
 * @param key if not null, the cell is a door that only the holders of this key may enter; in a simulation, a tag
 */
public record Cell(
        boolean blocksMovement,
        boolean blocksSight,
        float cost,
        @Nullable String key) {
    public static final float MIN_COST = 0.01f;
    public static final float MAX_COST = 100;

    public static final Cell OPEN = new Cell(false, false, 1, null);
    public static final Cell WALL = new Cell(true, true, 1, null);

    /** Blocks movement alone, as water or a window does. */
    public static final Cell FENCE = new Cell(true, false, 1, null);

    /** Blocks sight alone, as smoke or a curtain does. */
    public static final Cell FOG = new Cell(false, true, 1, null);

    static final Codec<Cell> CODEC = Codec.of(
            (cell, out) -> {
                out.writeBoolean(cell.blocksMovement);
                out.writeBoolean(cell.blocksSight);
                out.writeFloat(cell.cost);
                Codec.STRING.write(cell.key == null ? "" : cell.key, out);
            },
            in -> new Cell(in.readBoolean(), in.readBoolean(), in.readFloat(), Codec.STRING.read(in)));

    public Cell {
        if (!(cost >= MIN_COST && cost <= MAX_COST)) {
            throw new IllegalArgumentException("cost must be from 0.01 to 100, got " + cost);
        }
        cost = Math.round(cost * 100) / 100f;
        key = key == null || key.trim().isEmpty() ? null : Names.fold(key);
    }

    /** Open ground with a cost. */
    public static Cell costing(float cost) {
        return new Cell(false, false, cost, null);
    }

    /** A door that blocks sight, and lets through only those who hold the key. */
    public static Cell door(String key) {
        return new Cell(false, true, 1, key);
    }

    /** This cell with whatever a function makes of its key, if it has one. */
    public Cell withKey(Function<String, @Nullable String> change) {
        return key == null ? this : new Cell(blocksMovement, blocksSight, cost, change.apply(key));
    }

    /** Whether the two differ in sight at most. */
    public boolean walksLike(Cell other) {
        return blocksMovement == other.blocksMovement && cost == other.cost && Objects.equals(key, other.key);
    }

    /** Whether anyone may enter, with no key. */
    public boolean isOpen() {
        return !blocksMovement && key == null;
    }
}
