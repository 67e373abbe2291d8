package dev.tickwork.bench;

import dev.tickwork.grid.Point;

/** One side's agents, as they walk across a {@link Plaza} or about a {@link Town}. */
interface Walkers {
    /** Runs one whole tick. */
    void step();

    Point position(int agent);
}
