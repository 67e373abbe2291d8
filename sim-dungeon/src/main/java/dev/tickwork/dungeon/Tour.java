package dev.tickwork.dungeon;

import java.util.Arrays;

/**
 * A random walk over a rectangle that treads on no place twice and could cover all of them.
 *
 * <p>Cutting it into runs gives each level ground of its own that is in one piece and touches the next level's, whatever
 * the counts, so no level can be walled in. The walk keeps one hand on a random spanning tree of 2x2 blocks (Gabriely and
 * Rimon, "Spanning-tree based coverage", 2001), with detours into an odd last row or column.
 */
final class Tour {
    /** With little more ground than it needs, the walk folds back on itself, and levels have room to branch. */
    private static final double SLACK = 1.1;

    private final int columns;
    private final int rows;
    private final int[] places;

    private Tour(Ground ground) {
        columns = ground.columns;
        rows = ground.rows;
        places = ground.places;
    }

    static Ground walk(DungeonSettings settings, Draws draws) {
        Ground ground = new Ground(settings, SLACK);
        new Tour(ground).walk(draws);
        return ground;
    }

    private void walk(Draws draws) {
        if (columns == 1 || rows == 1) {
            boolean backward = draws.below(2) == 0;
            Arrays.setAll(places, i -> backward ? places.length - 1 - i : i);
        } else {
            follow(circuit(draws), draws);
        }
    }

    /** With both sides odd the circuit misses one corner, so a walk that needs every place starts there. */
    private void follow(int[] next, Draws draws) {
        int corner = columns * rows - 1;
        int at = draws.below(next[corner] < 0 ? corner : corner + 1);
        int first = 0;
        if (next[corner] < 0 && places.length > corner) {
            places[first++] = corner;
            at = corner - 1;
        }
        for (int i = first; i < places.length; i++, at = next[at]) {
            places[i] = at;
        }
    }

    /** By place, the next on a closed clockwise circuit. Each block starts as a circuit, and each edge joins two. */
    private int[] circuit(Draws draws) {
        int[] next = new int[columns * rows];
        next[next.length - 1] = -1;
        for (int y = 0; y + 1 < rows; y += 2) {
            for (int x = 0; x + 1 < columns; x += 2) {
                int topLeft = y * columns + x;
                next[topLeft] = topLeft + 1;
                next[topLeft + 1] = topLeft + 1 + columns;
                next[topLeft + 1 + columns] = topLeft + columns;
                next[topLeft + columns] = topLeft;
                if (x + 3 == columns) {
                    detour(next, topLeft + 1, 1);
                }
                if (y + 3 == rows) {
                    detour(next, topLeft + 1 + columns, columns);
                }
            }
        }
        joinBlocks(next, draws);
        return next;
    }

    /** Bends the step out of a place to pass through the two places beside it. */
    private static void detour(int[] next, int from, int outward) {
        int to = next[from];
        next[from] = from + outward;
        next[from + outward] = to + outward;
        next[to + outward] = to;
    }

    /** Grows the tree mostly from its newest block, which makes long, winding arms. */
    private void joinBlocks(int[] next, Draws draws) {
        int across = columns / 2;
        int down = rows / 2;
        boolean[] joined = new boolean[across * down];
        int[] active = new int[joined.length];
        int[] options = new int[4];
        active[0] = draws.below(joined.length);
        joined[active[0]] = true;
        for (int count = 1; count > 0; ) {
            int picked = draws.below(4) == 0 ? draws.below(count) : count - 1;
            int block = active[picked];
            int found = 0;
            for (int i = 0, around = Ground.neighbours(block, across, down, options); i < around; i++) {
                options[found] = options[i];
                found += joined[options[i]] ? 0 : 1;
            }
            if (found == 0) {
                active[picked] = active[--count];
            } else {
                int other = options[draws.below(found)];
                join(next, Math.min(block, other), block / across == other / across, across);
                joined[other] = true;
                active[count++] = other;
            }
        }
    }

    /** Swaps the two steps that run side by side between a block and the one to its east or south. */
    private void join(int[] next, int block, boolean eastward, int across) {
        int topLeft = block / across * 2 * columns + block % across * 2;
        if (eastward) {
            next[topLeft + 1] = topLeft + 2;
            next[topLeft + 2 + columns] = topLeft + 1 + columns;
        } else {
            next[topLeft + 1 + columns] = topLeft + 1 + 2 * columns;
            next[topLeft + 2 * columns] = topLeft + columns;
        }
    }
}
