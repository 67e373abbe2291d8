package dev.tickwork.nav;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.content.Names;
import dev.tickwork.grid.Cell;
import java.util.Set;

/**
 * What a path depends on, of the agent that will walk it.
 *
 * @param radius in cells, 0 to 16. It needs a square of open cells as wide as itself, rounded up to whole cells.
 * @param diagonals whether it steps to eight neighbours, or to four
 * @param keys the keys of the doors that it may pass
 */
public record Walker(float radius, boolean diagonals, Set<String> keys) {
    /** Fits one cell, steps diagonally, and has no keys. */
    public static final Walker DEFAULT = new Walker(0.4f, true, ImmutableSet.of());

    public Walker {
        if (!(radius >= 0 && radius <= 16)) {
            throw new IllegalArgumentException("radius must be from 0 to 16, got " + radius);
        }
        keys = ImmutableSet.copyOf(keys.stream().map(Names::fold).sorted().iterator());
    }

    public Walker withRadius(float cells) {
        return new Walker(cells, diagonals, keys);
    }

    public Walker withoutDiagonals() {
        return new Walker(radius, false, keys);
    }

    public Walker withKeys(String... held) {
        return new Walker(radius, diagonals, ImmutableSet.copyOf(held));
    }

    public boolean canEnter(Cell cell) {
        return !cell.blocksMovement() && (cell.key() == null || keys.contains(cell.key()));
    }
}
