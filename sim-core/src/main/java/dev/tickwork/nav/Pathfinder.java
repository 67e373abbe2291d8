package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Shortest paths over one grid: eight neighbours, and a diagonal step only where both cells beside it are open.
 *
 * <p>The same query always gives the same route. Any number of threads and simulations may share one pathfinder. It
 * keeps 5 bytes a cell, and about 4 more for each search that runs at once. Once that memory has grown to fit, a query
 * allocates only its route.
 */
public final class Pathfinder {
    private final Regions regions;
    private final Pool<JumpSearch> searches;

    /** Builds the tables, in time proportional to the number of cells. */
    public Pathfinder(Grid grid) {
        JumpTables tables = new JumpTables(grid);
        regions = new Regions(grid);
        searches = new Pool<>(() -> new JumpSearch(grid, tables));
    }

    /** A shortest route between two cells. Null, with no search, if they are not {@linkplain #isReachable joined}. */
    public @Nullable Route find(int fromX, int fromY, int toX, int toY) {
        if (!isReachable(fromX, fromY, toX, toY)) {
            return null;
        }
        JumpSearch search = searches.borrow();
        Route route = search.find(fromX, fromY, toX, toY);
        searches.giveBack(search);
        return route;
    }

    /** Whether both cells are open and a path joins them. Takes constant time. */
    public boolean isReachable(int fromX, int fromY, int toX, int toY) {
        int region = regions.at(fromX, fromY);
        return region != Regions.NONE && region == regions.at(toX, toY);
    }

    /**
     * A number that the cell shares with all that can be reached from it; 0 for a wall or a cell off the map. Regions
     * are numbered from 1, in the reading order of their first cells.
     */
    public int region(int x, int y) {
        return regions.at(x, y);
    }

    /** The region with the most cells, and the first among equals; 0 if no cell is open. */
    public int largestRegion() {
        return regions.largest();
    }
}
