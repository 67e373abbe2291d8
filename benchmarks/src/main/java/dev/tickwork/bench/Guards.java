package dev.tickwork.bench;

import java.util.SplittableRandom;

/** Agents that all run the tree in {@code guard.tree}. The two sides differ only in what runs it. */
interface Guards {
    int STATS = 4;

    void tick();

    float stat(int agent, int stat);

    /** Seeded, so that the agents are in different branches of the tree. */
    static float startingValue(int agent, int stat) {
        return new SplittableRandom((long) agent * STATS + stat).nextFloat();
    }
}
