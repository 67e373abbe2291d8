package dev.tickwork.world;

import java.util.List;

/** Told of all that decides a run, in order, so that it can be written down. Games do not use it. */
public interface RunLog {
    /** The world was restored to another state, and is about to go on from there. */
    void jumped();

    void entered(List<Input> inputs);

    void ticked();

    /** A tick or command threw, and the process may be about to end. */
    void failed();
}
