package dev.tickwork.nav;

import static com.google.common.base.Preconditions.checkState;

import dev.tickwork.grid.Grid;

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
    enum Outcome {
        FOUND,
        NO_WAY,
        UNDECIDED
    }

    private final SearchTree tree;
    private final Trail trail = new Trail();
    private int goalX;
    private int goalY;
    private int goalNode;
    private int expanded;

    JumpSearch(Grid grid) {
        this.tree = new SearchTree(grid);
    }

    /** The shortest route between two nodes of one region. Takes no links. */
    Route find(Mesh mesh, int from, int to) {
        checkState(run(mesh, from, to, Integer.MAX_VALUE) == Outcome.FOUND, "the nodes are not joined");
        return trace(mesh);
    }

    /** Searches until it has expanded a limit of jump points. */
    Outcome run(Mesh mesh, int from, int to, int limit) {
        JumpTables tables = mesh.tables();
        goalX = mesh.column(to);
        goalY = mesh.row(to);
        tree.reset(goalX, goalY);
        tree.reach(mesh.column(from), mesh.row(from), 0, SearchTree.NONE);
        for (expanded = 0; expanded < limit; expanded++) {
            int node = tree.next();
            if (node == SearchTree.NONE) {
                return Outcome.NO_WAY;
            }
            if (tree.x(node) == goalX && tree.y(node) == goalY) {
                goalNode = node;
                return Outcome.FOUND;
            }
            if (tree.parent(node) == SearchTree.NONE) {
                expandStart(tables, node);
            } else {
                expand(tables, node);
            }
        }
        return Outcome.UNDECIDED;
    }

    /** How many jump points the last search expanded. */
    int expanded() {
        return expanded;
    }

    /** Follows the tree back from the goal, adding the bend between each node and its parent. */
    private Route trace(Mesh mesh) {
        trail.clear();
        trail.walkTo(mesh.centre(goalX), mesh.centre(goalY));
        for (int node = goalNode; tree.parent(node) != SearchTree.NONE; node = tree.parent(node)) {
            int x = tree.x(tree.parent(node));
            int y = tree.y(tree.parent(node));
            int dx = tree.x(node) - x;
            int dy = tree.y(node) - y;
            int diagonal = Math.min(Math.abs(dx), Math.abs(dy));
            if (diagonal > 0) {
                trail.walkTo(
                        mesh.centre(x + diagonal * Integer.signum(dx)), mesh.centre(y + diagonal * Integer.signum(dy)));
            }
            trail.walkTo(mesh.centre(x), mesh.centre(y));
        }
        trail.reverse();
        return trail.toRoute(trail.cost(mesh));
    }

    private void expandStart(JumpTables tables, int node) {
        for (int sign = -1; sign <= 1; sign += 2) {
            runStraight(node, tables.horizontal(sign));
            runStraight(node, tables.vertical(sign));
            runDiagonally(node, tables.horizontal(sign), tables.north());
            runDiagonally(node, tables.horizontal(sign), tables.south());
        }
    }

    /** Carries straight on, and turns round each wall that has just ended alongside. */
    private void expand(JumpTables tables, int node) {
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
