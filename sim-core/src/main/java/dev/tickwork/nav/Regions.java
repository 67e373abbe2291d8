package dev.tickwork.nav;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Which nodes are joined to which, leaving links aside. Since no step cuts a corner, nodes joined through eight
 * neighbours are also joined through four. Regions are numbered from 1, in reading order until the first repair; after
 * it the numbers depend on the order of edits, and must decide nothing.
 */
final class Regions {
    /** The region of a closed node. */
    static final int NONE = 0;

    /** Expanding a jump point takes about as long as flooding this many nodes. */
    private static final int WORK_PER_JUMP = 16;

    private static final int FIRST_LIMIT = 256;

    /** A region's size, and a rectangle that holds it: repairs widen that and never narrow it. */
    static final class Extent {
        int nodes;
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right;
        int bottom;

        void include(int x, int y) {
            nodes++;
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x);
            bottom = Math.max(bottom, y);
        }
    }

    private final Mesh mesh;
    private final Pool<JumpSearch> searches;
    private final int[] labels;

    /** From a node to its four neighbours, clockwise. */
    private final int[] sides;

    private final List<Extent> extents = new ArrayList<>();
    private final Deque<Integer> spareNumbers = new ArrayDeque<>();
    private int largest;
    private boolean isRepaired;
    private int[] queue = new int[FIRST_LIMIT];

    /** Spent on repairs since the last query. */
    private long work;

    Regions(Mesh mesh, Pool<JumpSearch> searches) {
        this.mesh = mesh;
        this.searches = searches;
        labels = new int[Mesh.nodeCount(mesh.grid)];
        sides = new int[] {1, mesh.stride, -1, -mesh.stride};
        extents.add(new Extent());
        for (int node = 0; node < labels.length; node++) {
            if (mesh.isOpen(node) && labels[node] == NONE) {
                flood(node, newRegion(), Integer.MAX_VALUE);
            }
        }
        for (int region = 1; region < extents.size(); region++) {
            largest = extent(region).nodes > extent(largest).nodes ? region : largest;
        }
        queue = new int[FIRST_LIMIT];
        work = 0;
    }

    int at(int node) {
        return labels[node];
    }

    Extent extent(int region) {
        return extents.get(region);
    }

    /** Whether the numbers are still those of reading order. */
    boolean isUnrepaired() {
        return !isRepaired;
    }

    /** The first among equals, before any repair. */
    int largest() {
        return largest;
    }

    /** Ends a burst of edits. Threads may race here, as they all write the same. */
    void markUsed() {
        if (work != 0) {
            work = 0;
        }
    }

    /**
     * Takes in that a node has opened or closed. False once a burst of edits has cost as much as starting afresh: these
     * regions are then to be dropped, which makes the rest of the burst free.
     */
    boolean repair(int node) {
        isRepaired = true;
        if (mesh.isOpen(node)) {
            join(node);
        } else {
            leave(node);
        }
        return work <= labels.length;
    }

    /** Gives the node to the largest region beside it, and with it any others that it touches. */
    private void join(int node) {
        int region = NONE;
        for (int side : sides) {
            int beside = labels[node + side];
            region =
                    beside != NONE && (region == NONE || extent(beside).nodes > extent(region).nodes) ? beside : region;
        }
        region = region == NONE ? newRegion() : region;
        labels[node] = region;
        extent(region).include(mesh.column(node), mesh.row(node));
        for (int side : sides) {
            if (labels[node + side] != NONE && labels[node + side] != region) {
                flood(node + side, region, Integer.MAX_VALUE);
            }
        }
    }

    private void leave(int node) {
        shrink(labels[node], 1);
        labels[node] = NONE;
        for (int one = 0; one < sides.length; one++) {
            for (int other = one + 1; other < sides.length; other++) {
                int a = node + sides[one];
                int b = node + sides[other];
                if (beginsArc(node, one) && beginsArc(node, other) && labels[a] == labels[b] && !areJoined(a, b)) {
                    splitSmaller(a, b);
                }
            }
        }
    }

    /** Whether a neighbour is the first of an unbroken run of open nodes round this one. One run cannot split. */
    private boolean beginsArc(int node, int side) {
        int before = node + sides[(side + 3) % 4];
        return mesh.isOpen(node + sides[side]) && !(mesh.isOpen(before) && mesh.isOpen(before + sides[side]));
    }

    /** Searches from each end in turn, ever further, so that shutting a closet never searches the whole house. */
    private boolean areJoined(int a, int b) {
        JumpSearch search = searches.borrow();
        JumpSearch.Outcome outcome = JumpSearch.Outcome.UNDECIDED;
        for (int turn = 0; outcome == JumpSearch.Outcome.UNDECIDED; turn++) {
            outcome = search.run(mesh, turn % 2 == 0 ? a : b, turn % 2 == 0 ? b : a, FIRST_LIMIT << turn);
            work += (long) WORK_PER_JUMP * search.expanded();
        }
        searches.giveBack(search);
        return outcome == JumpSearch.Outcome.FOUND;
    }

    private void splitSmaller(int a, int b) {
        int region = newRegion();
        int turn = 0;
        while (!flood(turn % 2 == 0 ? a : b, region, FIRST_LIMIT << turn)) {
            turn++;
        }
    }

    /** Moves a node, and all joined to it that share its number, to a region; or nothing, if they pass a limit. */
    private boolean flood(int seed, int region, int limit) {
        int old = labels[seed];
        labels[seed] = region;
        queue[0] = seed;
        int size = 1;
        for (int next = 0; next < size && size <= limit; next++) {
            if (size + sides.length > queue.length) {
                queue = Arrays.copyOf(queue, 2 * queue.length);
            }
            for (int side : sides) {
                int beside = queue[next] + side;
                if (labels[beside] == old && mesh.isOpen(beside)) {
                    labels[beside] = region;
                    queue[size++] = beside;
                }
            }
        }
        work += size;
        if (size > limit) {
            for (int i = 0; i < size; i++) {
                labels[queue[i]] = old;
            }
            return false;
        }
        Extent extent = extent(region);
        for (int i = 0; i < size; i++) {
            extent.include(mesh.column(queue[i]), mesh.row(queue[i]));
        }
        shrink(old, size);
        return true;
    }

    private void shrink(int region, int nodes) {
        if (region != NONE) {
            extent(region).nodes -= nodes;
            if (extent(region).nodes == 0) {
                extents.set(region, new Extent());
                spareNumbers.push(region);
            }
        }
    }

    private int newRegion() {
        if (!spareNumbers.isEmpty()) {
            return spareNumbers.pop();
        }
        extents.add(new Extent());
        return extents.size() - 1;
    }
}
