package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import java.util.Arrays;

/**
 * The memory of an A* search: the cells reached so far, as numbered nodes, and the order in which to expand them.
 *
 * <p>The map from cells to nodes is a sparse set (Briggs and Torczon, 1993): an entry counts only if its node points
 * back at the cell. So a new search clears nothing, and what an earlier one left cannot change its result.
 */
final class SearchTree {
    /** No node: the parent of the root, and the answer when nothing is left to expand. */
    static final int NONE = -1;

    /** Enough for any node, as no cell has two. */
    private static final int NODE_BITS = 2 * Integer.numberOfTrailingZeros(Grid.MAX_SIDE);

    private static final int NODE_MASK = (1 << NODE_BITS) - 1;
    private static final int INITIAL_NODES = 256;

    private final int width;
    private final int[] nodeOfCell;

    /** Estimated total above inverted node number: the cheapest comes first, and the newest among equals. */
    private final LongHeap frontier = new LongHeap();

    private int[] cells = new int[INITIAL_NODES];
    private int[] parents = new int[INITIAL_NODES];
    private long[] costs = new long[INITIAL_NODES];
    private int size;
    private int goalX;
    private int goalY;

    SearchTree(Grid grid) {
        width = grid.width();
        nodeOfCell = new int[width * grid.height()];
    }

    /** Forgets the last search, and aims at a new goal. */
    void reset(int goalX, int goalY) {
        this.goalX = goalX;
        this.goalY = goalY;
        size = 0;
        frontier.clear();
    }

    /** Records a way to a cell, unless one as cheap is known. */
    void reach(int x, int y, long cost, int parent) {
        int cell = y << 16 | x;
        int node = nodeOfCell[y * width + x];
        if (node >= size || cells[node] != cell) {
            node = addNode(cell);
            nodeOfCell[y * width + x] = node;
        } else if (costs[node] <= cost) {
            return;
        }
        costs[node] = cost;
        parents[node] = parent;
        frontier.add(priority(node));
    }

    /** Takes the most promising node off the frontier, passing over entries that a cheaper way has outdated. */
    int next() {
        while (!frontier.isEmpty()) {
            long entry = frontier.removeLeast();
            int node = (int) ~entry & NODE_MASK;
            if (entry == priority(node)) {
                return node;
            }
        }
        return NONE;
    }

    int x(int node) {
        return cells[node] & 0xFFFF;
    }

    int y(int node) {
        return cells[node] >> 16;
    }

    int parent(int node) {
        return parents[node];
    }

    long cost(int node) {
        return costs[node];
    }

    private long priority(int node) {
        long estimate = costs[node] + Octile.cost(goalX - x(node), goalY - y(node));
        return estimate << NODE_BITS | (~node & NODE_MASK);
    }

    private int addNode(int cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            parents = Arrays.copyOf(parents, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
        }
        cells[size] = cell;
        return size++;
    }
}
