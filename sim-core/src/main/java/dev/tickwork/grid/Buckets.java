package dev.tickwork.grid;

import dev.tickwork.state.Component;
import java.util.Arrays;

/**
 * A copy of some entities' positions, sorted into square buckets by counting. The buckets of one row lie side by side
 * in the arrays, so a query reads one unbroken run per row.
 */
final class Buckets {
    int[] slots = {};
    float[] xs = {};
    float[] ys = {};

    private int[] starts = new int[3];
    private int[] bucketOf = {};
    private float left;
    private float top;
    private float perCell = 1;
    private int columns = 1;
    private int rows = 1;

    /** Sorts afresh, into buckets at least {@code side} wide, and wider if they would outnumber the entities. */
    void fill(Space space, Component among, float side) {
        int count = among.size();
        if (slots.length < count) {
            int capacity = count + count / 4;
            slots = new int[capacity];
            bucketOf = new int[capacity];
            xs = new float[capacity];
            ys = new float[capacity];
        }
        fit(space, among, side);
        int buckets = columns * rows;
        if (starts.length < buckets + 2) {
            starts = new int[buckets + buckets / 2 + 2];
        }
        Arrays.fill(starts, 0, buckets + 2, 0);
        for (int slot = among.first(), i = 0; slot >= 0; slot = among.after(slot), i++) {
            bucketOf[i] = row(space.y(slot)) * columns + column(space.x(slot));
            starts[bucketOf[i] + 2]++;
        }
        // Counts were kept two places on. Summing moves them to starts one place on, and filling moves those home.
        for (int bucket = 2; bucket < buckets + 2; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int slot = among.first(), i = 0; slot >= 0; slot = among.after(slot), i++) {
            int at = starts[bucketOf[i] + 1]++;
            slots[at] = slot;
            xs[at] = space.x(slot);
            ys[at] = space.y(slot);
        }
    }

    private void fit(Space space, Component among, float side) {
        left = space.x(among.first());
        top = space.y(among.first());
        float right = left;
        float bottom = top;
        for (int slot = among.first(); slot >= 0; slot = among.after(slot)) {
            float x = space.x(slot);
            float y = space.y(slot);
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y > bottom ? y : bottom;
        }
        float most = 4f * among.size() + 16;
        float width = right - left;
        float height = bottom - top;
        perCell = 1 / Math.max(side, Math.max((float) Math.sqrt(width * height / most), (width + height) / most));
        columns = (int) (width * perCell) + 1;
        rows = (int) (height * perCell) + 1;
    }

    int column(float x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - left) * perCell)));
    }

    int row(float y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - top) * perCell)));
    }

    /** Where a bucket's entities start in the arrays; the next column's start is where they end. */
    int start(int column, int row) {
        return starts[row * columns + column];
    }
}
