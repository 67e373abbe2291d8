package dev.tickwork.bench;

import dev.tickwork.grid.PointIndex;
import java.util.stream.IntStream;

/** The agents of a {@link Town}, as one side plays them. */
interface Townsfolk extends Walkers {
    /** How many uses of an object have been completed. */
    long errands();

    /** How many of the agents overlap another by more than a tenth of their radius. */
    default long overlapping(int agents) {
        PointIndex index = new PointIndex();
        IntStream.range(0, agents)
                .forEach(agent ->
                        index.add(agent, position(agent).x(), position(agent).y()));
        index.sort(1);
        int[] found = new int[agents];
        return IntStream.range(0, agents)
                .filter(rank -> index.find(index.x(rank), index.y(rank), 1.9f * Town.RADIUS, found) > 1)
                .count();
    }

    default void play(int seconds) {
        for (int tick = 0; tick < seconds * Town.TICK_RATE; tick++) {
            step();
        }
    }
}
