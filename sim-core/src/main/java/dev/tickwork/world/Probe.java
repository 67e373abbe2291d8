package dev.tickwork.world;

/**
 * Told of each tick that is stepped, for a tool that times or remembers them. It must change nothing. Games do not use
 * it.
 */
public interface Probe {
    /** The commands that were sent are by now among those that wait. */
    void beforeTick();

    void beforeSystem(String name);

    /** Before any listener hears of it. */
    void afterTick();
}
