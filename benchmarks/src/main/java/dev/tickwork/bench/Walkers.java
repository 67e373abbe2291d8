package dev.tickwork.bench;

import dev.tickwork.grid.Point;

/** One side's agents on a {@link Plaza}, each with orders to walk to its goal. */
interface Walkers {
    /** Runs one whole tick. */
    void step();

    Point position(int agent);
}
