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
 * <p>The order in which cells are reached decides between equal paths. Replays depend on it, so it must not change.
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
    private int goalX;
    private int goalY;
    private int expanded;

    /** The node being expanded, its cell, the cost of the way to it, and its {@link Signposts}. */
    private int node;

    private int x;
    private int y;
    private long cost;
    private int signs;

    JumpSearch(Grid grid) {
        this.tree = new SearchTree(grid);
    }

    /** Lays a trail along the shortest way between two nodes of one region. Takes no links. */
    void find(Mesh mesh, int from, int to, Trail trail) {
        int endX = mesh.column(to);
        int endY = mesh.row(to);
        int startX = mesh.column(from);
        int startY = mesh.row(from);
        trail.clear();
        trail.walkTo(mesh.centre(endX), mesh.centre(endY));
        if (isOneJump(mesh, startX, startY, endX - startX, endY - startY)) {
            // Most short trips end here, with what the search would have found.
            traceBack(mesh, endX, endY, startX, startY, trail);
        } else {
            checkState(run(mesh, from, to, Integer.MAX_VALUE) == Outcome.FOUND, "the nodes are not joined");
            for (int child = node; tree.parent(child) != SearchTree.NONE; child = tree.parent(child)) {
                int parent = tree.parent(child);
                traceBack(mesh, tree.x(child), tree.y(child), tree.x(parent), tree.y(parent), trail);
            }
        }
        trail.reverse();
    }

    /** Whether a diagonal run and then a straight one cover an offset, with no wall or jump point to stop them. */
    private static boolean isOneJump(Mesh mesh, int x, int y, int across, int down) {
        Signposts posts = mesh.signposts();
        int dx = across > 0 ? 1 : -1;
        int dy = down > 0 ? 1 : -1;
        int diagonal = Math.min(across * dx, down * dy);
        int walls = Signposts.wallsToward(dx, dy);
        for (int step = 0, cell = mesh.uncheckedNode(x, y); step < diagonal; step++, cell += dy * mesh.stride + dx) {
            if ((posts.at(cell) & walls) != 0) {
                return false;
            }
        }
        Lanes lanes = across * dx > diagonal
                ? mesh.tables().toward(dx, 0)
                : mesh.tables().toward(0, dy);
        return Math.abs(across * dx - down * dy) <= lanes.stepsToStop(lanes.bit(x + diagonal * dx, y + diagonal * dy));
    }

    /** Searches until it has expanded a limit of jump points. */
    Outcome run(Mesh mesh, int from, int to, int limit) {
        goalX = mesh.column(to);
        goalY = mesh.row(to);
        tree.reset(goalX, goalY);
        tree.reach(mesh.column(from), mesh.row(from), 0, SearchTree.NONE);
        for (expanded = 0; expanded < limit; expanded++) {
            node = tree.next();
            if (node == SearchTree.NONE) {
                return Outcome.NO_WAY;
            }
            x = tree.x(node);
            y = tree.y(node);
            if (x == goalX && y == goalY) {
                return Outcome.FOUND;
            }
            cost = tree.cost(node);
            signs = mesh.signposts().at(mesh.uncheckedNode(x, y));
            if (tree.parent(node) == SearchTree.NONE) {
                expandStart(mesh);
            } else {
                expand(mesh, tree.parent(node));
            }
        }
        return Outcome.UNDECIDED;
    }

    /** How many jump points the last search expanded. */
    int expanded() {
        return expanded;
    }

    /** Adds the way back from a node to its parent, by the bend between them. */
    private static void traceBack(Mesh mesh, int x, int y, int parentX, int parentY, Trail trail) {
        int diagonal = Math.min(Math.abs(x - parentX), Math.abs(y - parentY));
        if (diagonal > 0) {
            trail.walkTo(
                    mesh.centre(parentX + diagonal * Integer.signum(x - parentX)),
                    mesh.centre(parentY + diagonal * Integer.signum(y - parentY)));
        }
        trail.walkTo(mesh.centre(parentX), mesh.centre(parentY));
    }

    private void expandStart(Mesh mesh) {
        for (int sign = -1; sign <= 1; sign += 2) {
            runStraight(mesh, sign, 0);
            runStraight(mesh, 0, sign);
            runDiagonally(mesh, sign, -1);
            runDiagonally(mesh, sign, 1);
        }
    }

    /** Carries straight on, and turns round each wall that has just ended alongside. */
    private void expand(Mesh mesh, int parent) {
        int across = x - tree.x(parent);
        int down = y - tree.y(parent);
        boolean isHorizontal = Math.abs(across) > Math.abs(down);
        int dx = isHorizontal ? Integer.signum(across) : 0;
        int dy = isHorizontal ? 0 : Integer.signum(down);
        runStraight(mesh, dx, dy);
        turn(mesh, dx, dy, -dy * dy, -dx * dx);
        turn(mesh, dx, dy, dy * dy, dx * dx);
    }

    /** Turns to one side, if the cell there is open and the one behind that is a wall. */
    private void turn(Mesh mesh, int dx, int dy, int sideX, int sideY) {
        int behind = Signposts.wall(sideX - dx, sideY - dy);
        if ((signs & (behind | Signposts.wall(sideX, sideY))) == behind) {
            runStraight(mesh, sideX, sideY);
            runDiagonally(mesh, dx + sideX, dy + sideY);
        }
    }

    private void runStraight(Mesh mesh, int dx, int dy) {
        if ((goalX - x) * dy == (goalY - y) * dx
                && (goalX - x) * dx + (goalY - y) * dy > 0
                && isOneJump(mesh, x, y, goalX - x, goalY - y)) {
            reachGoal();
        } else if ((signs & Signposts.jumpPoint(dx, dy)) != 0) {
            jump(mesh.tables().toward(dx, dy), x, y, cost);
        }
    }

    /** Steps diagonally for as long as it can, looking along each straight direction that has a sign. */
    private void runDiagonally(Mesh mesh, int dx, int dy) {
        Signposts posts = mesh.signposts();
        int walls = Signposts.wallsToward(dx, dy);
        int rowSign = Signposts.jumpPoint(dx, 0);
        int columnSign = Signposts.jumpPoint(0, dy);
        int notable = walls | rowSign | columnSign;
        // The goal can be seen only from where the run first meets its row or column.
        int toGoalLane = Math.min((goalX - x) * dx, (goalY - y) * dy);
        int stride = dy * mesh.stride + dx;
        int cell = mesh.uncheckedNode(x, y);
        int seen = signs;
        int steps = 0;
        while ((seen & walls) == 0) {
            do {
                steps++;
                cell += stride;
                seen = posts.at(cell);
            } while ((seen & notable) == 0 && steps != toGoalLane);
            int bendX = x + steps * dx;
            int bendY = y + steps * dy;
            if (steps == toGoalLane && isOneJump(mesh, bendX, bendY, goalX - bendX, goalY - bendY)) {
                reachGoal();
                return;
            }
            long toBend = cost + (long) steps * Octile.DIAGONAL;
            if ((seen & rowSign) != 0) {
                jump(mesh.tables().toward(dx, 0), bendX, bendY, toBend);
            }
            if ((seen & columnSign) != 0) {
                jump(mesh.tables().toward(0, dy), bendX, bendY, toBend);
            }
        }
    }

    /** Reaches the next jump point along a lane, unless a wall comes first. */
    private void jump(Lanes lanes, int fromX, int fromY, long soFar) {
        int bit = lanes.bit(fromX, fromY);
        int steps = lanes.stepsToStop(bit);
        if (!lanes.isWall(bit + steps)) {
            tree.reach(
                    fromX + steps * lanes.dx, fromY + steps * lanes.dy, soFar + (long) steps * Octile.STRAIGHT, node);
        }
    }

    private void reachGoal() {
        tree.reach(goalX, goalY, cost + Octile.cost(goalX - x, goalY - y), node);
    }
}
