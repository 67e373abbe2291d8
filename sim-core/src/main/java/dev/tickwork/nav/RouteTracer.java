package dev.tickwork.nav;

import java.util.Arrays;

/** Turns a branch of a search tree into a route: adds the bends between nodes, and drops nodes that are no turn. */
final class RouteTracer {
    /** The x and y of each turning cell, goal first. */
    private int[] turns = new int[64];

    private int used;

    Route trace(SearchTree tree, int goal) {
        used = 0;
        add(tree.x(goal), tree.y(goal));
        for (int node = goal; tree.parent(node) != SearchTree.NONE; node = tree.parent(node)) {
            int x = tree.x(tree.parent(node));
            int y = tree.y(tree.parent(node));
            int dx = tree.x(node) - x;
            int dy = tree.y(node) - y;
            int diagonal = Math.min(Math.abs(dx), Math.abs(dy));
            if (diagonal > 0 && Math.abs(dx) != Math.abs(dy)) {
                add(x + diagonal * Integer.signum(dx), y + diagonal * Integer.signum(dy));
            }
            add(x, y);
        }
        float[] centres = new float[used];
        for (int i = 0; i < used; i += 2) {
            centres[i] = turns[used - 2 - i] + 0.5f;
            centres[i + 1] = turns[used - 1 - i] + 0.5f;
        }
        return new Route(centres);
    }

    private void add(int x, int y) {
        if (used >= 4 && continuesLastLeg(x, y)) {
            used -= 2;
        } else if (used == turns.length) {
            turns = Arrays.copyOf(turns, 2 * used);
        }
        turns[used++] = x;
        turns[used++] = y;
    }

    private boolean continuesLastLeg(int x, int y) {
        int lastX = turns[used - 2];
        int lastY = turns[used - 1];
        return (x - lastX) * (lastY - turns[used - 3]) == (y - lastY) * (lastX - turns[used - 4]);
    }
}
