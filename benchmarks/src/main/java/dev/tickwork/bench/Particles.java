package dev.tickwork.bench;

import java.util.Random;

/** Points that each move by their velocity on every tick. */
interface Particles {
    float TICK_SECONDS = 1f / 30;

    void add(float x, float y, float velocityX, float velocityY);

    void tick();

    /** Runs the one system that moves them, without the rest of a tick. A tick must have run before. */
    void pass();

    /** The x and y of each particle, in the order they were added. */
    float[] positions();

    /** Adds the same particles, whichever side this is, and runs their first tick. */
    default Particles scatter(int count) {
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            add(random.nextFloat(1000), random.nextFloat(1000), random.nextFloat(-2, 2), random.nextFloat(-2, 2));
        }
        tick();
        return this;
    }
}
