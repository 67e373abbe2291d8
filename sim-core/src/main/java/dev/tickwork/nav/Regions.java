package dev.tickwork.nav;

import dev.tickwork.grid.Grid;

/**
 * Which cells can be reached from which. Since no step cuts a corner, cells joined through eight neighbours are also
 * joined through four. Regions are numbered from 1, in the reading order of their first cells.
 */
final class Regions {
    /** The region of a wall, and of everything off the map. */
    static final int NONE = 0;

    private final Grid grid;
    private final int[] labels;
    private final int largest;

    Regions(Grid grid) {
        this.grid = grid;
        this.labels = new int[grid.width() * grid.height()];
        int[] queue = new int[labels.length];
        int count = 0;
        int best = NONE;
        int bestSize = 0;
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (isUnlabelled(x, y)) {
                    int size = flood(x, y, ++count, queue);
                    if (size > bestSize) {
                        best = count;
                        bestSize = size;
                    }
                }
            }
        }
        this.largest = best;
    }

    int at(int x, int y) {
        return grid.contains(x, y) ? labels[y * grid.width() + x] : NONE;
    }

    int largest() {
        return largest;
    }

    /** Labels all that is joined to the cell, and returns how many cells that is. */
    private int flood(int fromX, int fromY, int region, int[] queue) {
        int size = label(fromX, fromY, region, queue, 0);
        for (int next = 0; next < size; next++) {
            int x = queue[next] % grid.width();
            int y = queue[next] / grid.width();
            size = label(x + 1, y, region, queue, size);
            size = label(x - 1, y, region, queue, size);
            size = label(x, y + 1, region, queue, size);
            size = label(x, y - 1, region, queue, size);
        }
        return size;
    }

    /** Labels and queues the cell if it needs it, and returns the new size of the queue. */
    private int label(int x, int y, int region, int[] queue, int size) {
        if (!isUnlabelled(x, y)) {
            return size;
        }
        queue[size] = y * grid.width() + x;
        labels[queue[size]] = region;
        return size + 1;
    }

    private boolean isUnlabelled(int x, int y) {
        return grid.isOpen(x, y) && at(x, y) == NONE;
    }
}
