package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Jump point search without corner cutting, after Harabor and Grastien, "Improving Jump Point Search" (2014).
 *
 * <p>Among paths of equal length, it considers only those that take their diagonal steps first. Such a path needs a
 * node only where it rounds the end of a wall, so the way from each node to the next is a diagonal run and then a
 * straight one, either of which may be empty. The bend between the two is never queued.
 *
 * <p>Holds the scratch memory of one search at a time.
 */
final class JumpSearch {
    private final JumpTables tables;
    private final SearchTree tree;
    private final RouteTracer tracer = new RouteTracer();
    private int goalX;
    private int goalY;

    JumpSearch(Grid grid, JumpTables tables) {
        this.tables = tables;
        this.tree = new SearchTree(grid);
    }

    /** The shortest route between two open cells, or null if there is none. */
    @Nullable
    Route find(int fromX, int fromY, int toX, int toY) {
        goalX = toX;
        goalY = toY;
        tree.reset(toX, toY);
        tree.reach(fromX, fromY, 0, SearchTree.NONE);
        for (int node = tree.next(); node != SearchTree.NONE; node = tree.next()) {
            if (tree.x(node) == toX && tree.y(node) == toY) {
                return tracer.trace(tree, node);
            }
            if (tree.parent(node) == SearchTree.NONE) {
                expandStart(node);
            } else {
                expand(node);
            }
        }
        return null;
    }

    private void expandStart(int node) {
        for (int sign = -1; sign <= 1; sign += 2) {
            runStraight(node, tables.horizontal(sign));
            runStraight(node, tables.vertical(sign));
            runDiagonally(node, tables.horizontal(sign), tables.north());
            runDiagonally(node, tables.horizontal(sign), tables.south());
        }
    }

    /** Carries straight on, and turns round each wall that has just ended alongside. */
    private void expand(int node) {
        int x = tree.x(node);
        int y = tree.y(node);
        int dx = x - tree.x(tree.parent(node));
        int dy = y - tree.y(tree.parent(node));
        boolean horizontal = Math.abs(dx) > Math.abs(dy);
        Lanes ahead = horizontal ? tables.horizontal(dx) : tables.vertical(dy);
        runStraight(node, ahead);
        for (int side = -1; side <= 1; side += 2) {
            if (ahead.opensTo(ahead.bit(x, y), side)) {
                Lanes aside = horizontal ? tables.vertical(side) : tables.horizontal(side);
                runStraight(node, aside);
                runDiagonally(node, horizontal ? ahead : aside, horizontal ? aside : ahead);
            }
        }
    }

    private void runStraight(int node, Lanes lanes) {
        int x = tree.x(node);
        int y = tree.y(node);
        int bit = lanes.bit(x, y);
        int steps = lanes.stepsToStop(bit);
        int toGoal = (goalX - x) * lanes.dx + (goalY - y) * lanes.dy;
        if (toGoal > 0 && toGoal <= steps && (lanes.dx == 0 ? x == goalX : y == goalY)) {
            reach(node, goalX, goalY);
        } else if (!lanes.isWall(bit + steps)) {
            reach(node, x + steps * lanes.dx, y + steps * lanes.dy);
        }
    }

    /** Steps diagonally for as long as it can, looking along both straight directions from each cell. */
    private void runDiagonally(int node, Lanes row, Lanes column) {
        int dx = row.dx;
        int dy = column.dy;
        int x = tree.x(node);
        int y = tree.y(node);
        int rowBit = row.bit(x, y);
        int columnBit = column.bit(x, y);
        int rowStride = row.stride(dx, dy);
        int columnStride = column.stride(dx, dy);
        while (!row.isWall(rowBit + 1) && !column.isWall(columnBit + 1) && !row.isWall(rowBit + rowStride)) {
            x += dx;
            y += dy;
            rowBit += rowStride;
            columnBit += columnStride;
            int across = row.stepsToStop(rowBit);
            int down = column.stepsToStop(columnBit);
            if ((y == goalY && isWithin((goalX - x) * dx, across))
                    || (x == goalX && isWithin((goalY - y) * dy, down))) {
                reach(node, goalX, goalY);
                return;
            }
            if (!row.isWall(rowBit + across)) {
                reach(node, x + across * dx, y);
            }
            if (!column.isWall(columnBit + down)) {
                reach(node, x, y + down * dy);
            }
        }
    }

    private static boolean isWithin(int steps, int limit) {
        return steps >= 0 && steps <= limit;
    }

    private void reach(int from, int x, int y) {
        tree.reach(x, y, tree.cost(from) + Octile.cost(x - tree.x(from), y - tree.y(from)), from);
    }
}
