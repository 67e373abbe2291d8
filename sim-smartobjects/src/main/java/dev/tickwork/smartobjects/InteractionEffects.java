package dev.tickwork.smartobjects;

/** Effects in Java. They run within the tick, after those written in the content, and may change the world. */
public interface InteractionEffects {
    default void started(int user, int object, String interaction) {}

    default void finished(int user, int object, String interaction) {}

    default void aborted(int user, int object, String interaction) {}
}
