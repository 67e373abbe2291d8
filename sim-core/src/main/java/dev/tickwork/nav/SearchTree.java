package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import java.util.Arrays;

/** The memory of an A* search: the cells reached so far, as numbered nodes, and the order in which to expand them. */
final class SearchTree {
    /** No node: that of a cell not yet reached, the parent of the root, and the answer when nothing is left. */
    static final int NONE = 0;

    /** Enough for any node, as no cell has two. */
    private static final int NODE_BITS = 2 * Integer.numberOfTrailingZeros(Grid.MAX_SIDE) + 1;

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
        costs[NONE] = Long.MAX_VALUE;
    }

    /** Forgets the last search, and aims at a new goal. */
    void reset(int goalX, int goalY) {
        this.goalX = goalX;
        this.goalY = goalY;
        for (int node = 1; node < size; node++) {
            nodeOfCell[y(node) * width + x(node)] = NONE;
        }
        size = 1;
        frontier.clear();
    }

    /** Records a way to a cell, unless one as cheap is known. */
    void reach(int x, int y, long cost, int parent) {
        int node = nodeOfCell[y * width + x];
        if (cost < costs[node]) {
            improve(node == NONE ? addNode(x, y) : node, x, y, cost, parent);
        }
    }

    private void improve(int node, int x, int y, long cost, int parent) {
        costs[node] = cost;
        parents[node] = parent;
        frontier.add(priority(node, x, y, cost));
    }

    /** Takes the most promising node off the frontier, passing over entries that a cheaper way has outdated. */
    int next() {
        while (!frontier.isEmpty()) {
            long entry = frontier.removeLeast();
            int node = (int) ~entry & NODE_MASK;
            if (entry == priority(node, x(node), y(node), costs[node])) {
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

    private long priority(int node, int x, int y, long cost) {
        long estimate = cost + Octile.cost(goalX - x, goalY - y);
        return estimate << NODE_BITS | (~node & NODE_MASK);
    }

    private int addNode(int x, int y) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            parents = Arrays.copyOf(parents, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
        }
        cells[size] = y << 16 | x;
        nodeOfCell[y * width + x] = size;
        return size++;
    }
}
