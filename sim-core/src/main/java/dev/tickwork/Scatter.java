package dev.tickwork;

import com.google.common.primitives.ImmutableIntArray;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Route;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Dice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Picks cells by seed, all joined to each other, and different ones for as long as it easily can. */
final class Scatter {
    private static final int TRIES = 64;

    /** The cells of the largest region, and those of them that come first or last in their row or column. */
    record Cells(ImmutableIntArray all, ImmutableIntArray rim) {
        static Cells of(Grid grid, Pathfinder paths) {
            int width = grid.width();
            int[] all = IntStream.range(0, width * grid.height())
                    .filter(cell -> grid.isOpen(cell % width, cell / width)
                            && paths.region(cell % width, cell / width) == paths.largestRegion())
                    .toArray();
            BitSet rim = new BitSet();
            int[] lastInColumn = new int[width];
            Arrays.fill(lastInColumn, -1);
            for (int i = 0; i < all.length; i++) {
                int row = all[i] / width;
                if (lastInColumn[all[i] % width] < 0
                        || i == all.length - 1
                        || all[i - 1] / width != row
                        || all[i + 1] / width != row) {
                    rim.set(all[i]);
                }
                lastInColumn[all[i] % width] = all[i];
            }
            Arrays.stream(lastInColumn).filter(cell -> cell >= 0).forEach(rim::set);
            return new Cells(ImmutableIntArray.copyOf(all), ImmutableIntArray.copyOf(rim.stream()));
        }
    }

    private final Grid grid;
    private final Pathfinder paths;
    private final Cells cells;
    private final Dice dice;
    private final BitSet taken = new BitSet();

    Scatter(Grid grid, Pathfinder paths, Cells cells, Dice dice) {
        this.grid = grid;
        this.paths = paths;
        this.cells = cells;
        this.dice = dice;
    }

    Point anywhere() {
        return among(cells.all);
    }

    Point onTheEdge() {
        return among(cells.rim);
    }

    /** A cell within a walk of this length from the anchor; failing that, the anchor's own if it is open, or any. */
    Point near(Point anchor, float walk) {
        int fromX = Space.cell(anchor.x());
        int fromY = Space.cell(anchor.y());
        int reach = (int) Math.min(walk, Math.max(grid.width(), grid.height()));
        for (int tries = 0; tries < TRIES; tries++) {
            // In a maze few cells of a wide square are a short walk away, so the square shrinks.
            int side = 1 + (reach - 1) * (TRIES - tries) / TRIES;
            int x = fromX + dice.roll(Entity.WORLD, -side, side);
            int y = fromY + dice.roll(Entity.WORLD, -side, side);
            Route route =
                    grid.contains(x, y) && !taken.get(y * grid.width() + x) ? paths.find(fromX, fromY, x, y) : null;
            if (route != null && route.length() <= walk) {
                return take(y * grid.width() + x);
            }
        }
        return grid.isOpen(fromX, fromY) ? anchor : anywhere();
    }

    private Point among(ImmutableIntArray candidates) {
        int cell;
        int tries = 0;
        do {
            cell = candidates.get(dice.roll(Entity.WORLD, 0, candidates.length() - 1));
        } while (taken.get(cell) && ++tries < TRIES);
        return take(cell);
    }

    private Point take(int cell) {
        taken.set(cell);
        int row = cell / grid.width();
        return new Point(cell % grid.width() + 0.5f, row + 0.5f);
    }
}
