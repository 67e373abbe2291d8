package dev.tickwork.nav;

import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The map as walkers of one size and one set of keys find it. A node is a square of cells as wide as they are, named by
 * its top left cell; it is open if they may enter all of it, and its point is its centre. Nodes are numbered row by row,
 * inside a closed border.
 *
 * <p>What is built on first use is built under this object's lock, so threads may share a mesh between edits.
 */
final class Mesh {
    /** No node: a corner of the border. */
    static final int NONE = 0;

    /** Costs are kept in hundredths. */
    static final int OPEN_GROUND = 100;

    /** The side of a node, in cells. */
    final int size;

    /** The difference between the numbers of a node and of the one below it. */
    final int stride;

    final Grid grid;

    /** Whether these walkers may enter a cell. */
    final Grid.CellTest isFree;

    private final Walker keyHolder;
    private final Pool<JumpSearch> searches;

    /** The side of the largest free square that has the cell at its top left, up to {@link #size}. */
    private final byte[] clearance;

    /** Of each node, that of the dearest cell that touches its point; 0 if it is closed. */
    private final short[] costs;

    /** How many free cells have each cost. Searches are chosen and tuned by these, so they must be exact. */
    private final int[] cellsCosting = new int[hundredths(Cell.MAX_COST) + 1];

    private final BitSet costsInUse = new BitSet();
    private final JumpTables tables;
    private final Signposts signposts;
    private int cheapest;
    private double uniformCost;
    private volatile @Nullable Regions regions;
    private volatile @Nullable Portals portals;
    private @Nullable Regions renumbered;

    Mesh(Grid grid, int size, Walker keyHolder, Pool<JumpSearch> searches) {
        this.grid = grid;
        this.size = size;
        this.keyHolder = keyHolder;
        this.searches = searches;
        stride = grid.width() + 2;
        clearance = new byte[nodeCount(grid)];
        costs = new short[clearance.length];
        isFree = (x, y) -> clearance[node(x, y)] > 0;
        for (int y = grid.height() - 1; y >= 0; y--) {
            for (int x = grid.width() - 1; x >= 0; x--) {
                count(grid.get(x, y), 1);
                measure(x, y);
            }
        }
        tables = new JumpTables(this);
        signposts = new Signposts(this);
    }

    static int nodeCount(Grid grid) {
        return (grid.width() + 2) * (grid.height() + 2);
    }

    static int hundredths(float cost) {
        return Math.round(cost * OPEN_GROUND);
    }

    /** Repairs the nodes that cover a cell, one by one, so that the regions see a single change at a time. */
    void cellChanged(int cellX, int cellY, Cell before) {
        count(before, -1);
        count(grid.get(cellX, cellY), 1);
        for (int y = cellY; y >= 0 && y > cellY - size; y--) {
            for (int x = cellX; x >= 0 && x > cellX - size; x--) {
                int node = node(x, y);
                boolean wasOpen = isOpen(node);
                measure(x, y);
                if (isOpen(node) != wasOpen) {
                    tables.set(x, y, !wasOpen);
                    signposts.set(tables, x, y, !wasOpen);
                    repairRegions(node);
                }
            }
        }
    }

    void linksChanged() {
        portals = null;
    }

    private void repairRegions(int node) {
        Regions known = regions;
        if (known != null && !known.repair(node)) {
            regions = null;
        }
        renumbered = null;
        portals = null;
    }

    private void count(Cell cell, int change) {
        if (keyHolder.canEnter(cell)) {
            int cost = hundredths(cell.cost());
            cellsCosting[cost] += change;
            if (cellsCosting[cost] <= 1) {
                costsInUse.set(cost, cellsCosting[cost] > 0);
                cheapest = Math.max(1, costsInUse.nextSetBit(0));
                uniformCost = costsInUse.length() <= cheapest + 1 ? (double) cheapest / OPEN_GROUND : 0;
            }
        }
    }

    /** Works out a node from its cell and from the nodes to its right and below. */
    private void measure(int x, int y) {
        int node = node(x, y);
        int beyond = Math.min(clearance[node + 1], Math.min(clearance[node + stride], clearance[node + stride + 1]));
        clearance[node] = (byte) (keyHolder.canEnter(grid.get(x, y)) ? Math.min(size, beyond + 1) : 0);
        costs[node] = (short) (clearance[node] == size ? costAtCentre(x, y) : 0);
    }

    private int costAtCentre(int x, int y) {
        if (size == 1) {
            return hundredths(grid.get(x, y).cost());
        }
        float dearest = 0;
        for (int down = (size - 1) / 2; down <= size / 2; down++) {
            for (int across = (size - 1) / 2; across <= size / 2; across++) {
                dearest = Math.max(dearest, grid.get(x + across, y + down).cost());
            }
        }
        return hundredths(dearest);
    }

    /** {@link #NONE} for a cell off the map. */
    int node(int x, int y) {
        return grid.contains(x, y) ? uncheckedNode(x, y) : NONE;
    }

    /** For a cell of the map or of its border. */
    int uncheckedNode(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    /** Whether these walkers may enter the cell under a point. */
    boolean isFreeAt(float x, float y) {
        return x >= 0 && y >= 0 && clearance[node((int) x, (int) y)] > 0;
    }

    int column(int node) {
        return node % stride - 1;
    }

    int row(int node) {
        return node / stride - 1;
    }

    /** The coordinate of the points of a column or row of nodes. */
    float centre(int lane) {
        return lane + size / 2f;
    }

    float x(int node) {
        return centre(column(node));
    }

    float y(int node) {
        return centre(row(node));
    }

    /** How far the unit square about a node's point is from its top left cell. */
    double inset() {
        return (size - 1) / 2.0;
    }

    /** The column or row of nodes nearest to a coordinate, whether on the map or not. */
    int lane(double coordinate) {
        return (int) Math.floor(coordinate - inset());
    }

    boolean isOpen(int node) {
        return costs[node] != 0;
    }

    /** 1 if a node is closed and 0 if it is open, with no branch to mispredict. */
    int closedBit(int node) {
        return (costs[node] - 1) >>> 31;
    }

    int cost(int node) {
        return costs[node];
    }

    int cheapest() {
        return cheapest;
    }

    boolean isUniform() {
        return uniformCost > 0;
    }

    /** What every free cell costs, as a multiple of open ground; 0 if they differ. */
    double uniformCost() {
        return uniformCost;
    }

    JumpTables tables() {
        return tables;
    }

    Signposts signposts() {
        return signposts;
    }

    /** Whether a path leads from one node to another. */
    boolean reaches(int from, int to) {
        Regions all = regions();
        int start = all.at(from);
        int end = all.at(to);
        return start != Regions.NONE
                && end != Regions.NONE
                && (start == end || portals().lead(start, end));
    }

    /** A rectangle that holds all the nodes that a start reaches; with no start, all there are. */
    Regions.Extent extentFrom(int start) {
        if (start != NONE && !portals().touch(regions().at(start))) {
            return regions().extent(regions().at(start));
        }
        Regions.Extent all = new Regions.Extent();
        all.include(0, 0);
        all.include(grid.width() - 1, grid.height() - 1);
        return all;
    }

    Regions regions() {
        Regions known = regions;
        if (known == null) {
            synchronized (this) {
                known = regions;
                if (known == null) {
                    known = new Regions(this, searches);
                    regions = known;
                }
            }
        }
        known.markUsed();
        return known;
    }

    /** Regions whose numbers do not depend on the order of past edits. */
    Regions numberedRegions() {
        Regions known = regions();
        return known.isUnrepaired() ? known : renumbered();
    }

    /** Other threads may be reading the repaired regions, so these are kept beside them. */
    private synchronized Regions renumbered() {
        if (renumbered == null) {
            renumbered = new Regions(this, searches);
        }
        return renumbered;
    }

    Portals portals() {
        Portals known = portals;
        if (known == null) {
            synchronized (this) {
                known = portals;
                if (known == null) {
                    known = new Portals(this);
                    portals = known;
                }
            }
        }
        return known;
    }
}
