package dev.tickwork.bench;

/** The agents of a {@link Town}, as one side plays them. */
interface Townsfolk extends Walkers {
    /** How many uses of an object have been completed. */
    long errands();

    default void play(int seconds) {
        for (int tick = 0; tick < seconds * Town.TICK_RATE; tick++) {
            step();
        }
    }
}
