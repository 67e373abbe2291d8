package dev.tickwork;

/** Has a say in when a simulation's ticks run, as a debugger does. It is called between ticks, on the game's thread. */
public interface Supervisor {
    /** Before each tick of {@link Simulation#step}, and once for a game that is over. It may block. */
    void beforeStep();

    /**
     * At the start of {@link Simulation#advance}.
     *
     * @param ticks what the frame's time is worth
     * @param alpha how far into a tick the last frame ended
     * @return the ticks that the frame is to be worth
     */
    double beforeFrame(double ticks, float alpha);
}
