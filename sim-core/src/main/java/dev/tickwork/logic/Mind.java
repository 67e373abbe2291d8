package dev.tickwork.logic;

/** What decides for an agent, such as a behaviour tree. One object serves all its agents. */
public interface Mind {
    /** Called once a tick. */
    void think(int slot);

    /** Stops whatever the agent is doing, if anything. */
    void halt(int slot);
}
