package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import java.util.Arrays;

/**
 * A* over terrain costs and links, for four or eight neighbours. It runs backward, from the goals to the start: so many
 * goals are as easy as one, each node learns its next step, and with no start the result is a flow field.
 *
 * <p>The queue is only roughly in order. The result is exact even so, since a node is expanded again if a cheaper way
 * to it turns up, and the search goes on until no bucket can hold a better one.
 *
 * <p>Holds the scratch memory of one search at a time.
 */
final class CostSearch {
    /** Crossing a cell of open ground: a step is charged its length times the sum of the costs at its ends. */
    private static final double UNIT = 2.0 * Mesh.OPEN_GROUND * Octile.STRAIGHT;

    private static final int BUCKETS_PER_STEP = 16;
    private static final long UNREACHED = Long.MAX_VALUE;

    private final BucketQueue queue = new BucketQueue();
    private final long[] toGoal;

    /** As {@link GoalCosts#next}. */
    private final int[] next;

    private final boolean[] isWaiting;

    /** The nodes that the last search reached, as far as they fit. With more, it is as quick to clear them all. */
    private final int[] reached;

    private int reachedCount;

    private int startX;
    private int startY;
    private long estimatePerStep;
    private int diagonalSaving;

    /** No way from the start that takes a link costs less. */
    private long leastByLink;

    CostSearch(Grid grid) {
        toGoal = new long[Mesh.nodeCount(grid)];
        next = new int[toGoal.length];
        isWaiting = new boolean[toGoal.length];
        reached = new int[toGoal.length / 16];
        Arrays.fill(toGoal, UNREACHED);
    }

    /** Lays a trail along the cheapest way to any of the goals, of which one must be reachable. */
    void find(Mesh mesh, boolean diagonals, int start, int[] goals, Trail trail) {
        run(mesh, diagonals, start, goals);
        GoalCosts.trace(mesh, next, start, trail);
    }

    GoalCosts flow(Mesh mesh, boolean diagonals, int goal) {
        run(mesh, diagonals, Mesh.NONE, new int[] {goal});
        float[] costs = new float[toGoal.length];
        for (int node = 0; node < costs.length; node++) {
            costs[node] = toGoal[node] == UNREACHED ? Float.POSITIVE_INFINITY : (float) (toGoal[node] / UNIT);
        }
        return new GoalCosts(mesh, goal, next.clone(), costs);
    }

    private void run(Mesh mesh, boolean diagonals, int start, int[] goals) {
        Portals portals = mesh.portals();
        aim(mesh, diagonals, start);
        forget();
        queue.reset(2L * mesh.cheapest() * Octile.STRAIGHT / BUCKETS_PER_STEP);
        for (int goal : goals) {
            offer(goal, mesh.column(goal), mesh.row(goal), 0, goal);
        }
        for (int node = queue.take(toGoal[start]); node != Mesh.NONE; node = queue.take(toGoal[start])) {
            if (isWaiting[node] && queue.takenKey() < toGoal[start]) {
                isWaiting[node] = false;
                expand(mesh, diagonals, node);
                followLinks(mesh, portals, node);
            }
        }
    }

    /** A short search must not pay for the size of the map. */
    private void forget() {
        if (reachedCount > reached.length) {
            Arrays.fill(toGoal, UNREACHED);
        } else {
            for (int i = 0; i < reachedCount; i++) {
                toGoal[reached[i]] = UNREACHED;
            }
        }
        reachedCount = 0;
    }

    private void aim(Mesh mesh, boolean diagonals, int start) {
        startX = mesh.column(start);
        startY = mesh.row(start);
        estimatePerStep = start == Mesh.NONE ? 0 : 2L * mesh.cheapest();
        diagonalSaving = diagonals ? 2 * Octile.STRAIGHT - Octile.DIAGONAL : 0;
        leastByLink = UNREACHED;
        long least = UNREACHED;
        Portals portals = mesh.portals();
        for (int i = 0; i < portals.count(); i++) {
            Portals.Portal portal = portals.get(i);
            least = Math.min(least, estimate(mesh.column(portal.entry()), mesh.row(portal.entry())) + toll(portal));
        }
        leastByLink = least;
    }

    private void expand(Mesh mesh, boolean diagonals, int node) {
        int x = mesh.column(node);
        int y = mesh.row(node);
        boolean west = step(mesh, node, x, y, -1, 0);
        boolean east = step(mesh, node, x, y, 1, 0);
        for (int dy = -1; dy <= 1; dy += 2) {
            if (step(mesh, node, x, y, 0, dy) && diagonals) {
                if (west) {
                    step(mesh, node, x, y, -1, dy);
                }
                if (east) {
                    step(mesh, node, x, y, 1, dy);
                }
            }
        }
    }

    /** Offers a neighbour the way through this node; false if it is closed. */
    private boolean step(Mesh mesh, int node, int x, int y, int dx, int dy) {
        int beside = node + dy * mesh.stride + dx;
        int cost = mesh.cost(beside);
        if (cost == 0) {
            return false;
        }
        long length = dx != 0 && dy != 0 ? Octile.DIAGONAL : Octile.STRAIGHT;
        offer(beside, x + dx, y + dy, toGoal[node] + length * (mesh.cost(node) + cost), node);
        return true;
    }

    private void followLinks(Mesh mesh, Portals portals, int node) {
        for (int i = portals.firstTo(node);
                i < portals.count() && portals.get(i).exit() == node;
                i++) {
            int entry = portals.get(i).entry();
            offer(entry, mesh.column(entry), mesh.row(entry), toGoal[node] + toll(portals.get(i)), ~i);
        }
    }

    private void offer(int node, int x, int y, long cost, int onward) {
        if (cost < toGoal[node]) {
            toGoal[node] = cost;
            next[node] = onward;
            isWaiting[node] = true;
            if (reachedCount++ < reached.length) {
                reached[reachedCount - 1] = node;
            }
            queue.add(cost + estimate(x, y), node);
        }
    }

    /** No more than the cost from the start to a node. */
    private long estimate(int x, int y) {
        int across = Math.abs(x - startX);
        int down = Math.abs(y - startY);
        int length = Octile.STRAIGHT * (across + down) - diagonalSaving * Math.min(across, down);
        return Math.min(leastByLink, estimatePerStep * length);
    }

    private static long toll(Portals.Portal portal) {
        return 2L * Octile.STRAIGHT * Mesh.hundredths(portal.toll());
    }
}
