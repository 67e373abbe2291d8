package dev.tickwork.net.rollback;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * How a session hides the network's delay. Every peer must give the same.
 *
 * @param inputDelay ticks that a command waits before it applies, from 0 to 60; more makes rollbacks shorter
 * @param window ticks that a peer may run beyond those it is sure of before it waits, from 8 to 120
 */
public record SessionSettings(int inputDelay, int window) {
    /** Enough for 100 ms each way and 10% loss, at up to 60 ticks a second. */
    public static final SessionSettings DEFAULT = new SessionSettings(2, 24);

    public SessionSettings {
        checkArgument(inputDelay >= 0 && inputDelay <= 60, "inputDelay must be from 0 to 60, got %s", inputDelay);
        checkArgument(window >= 8 && window <= 120, "window must be from 8 to 120, got %s", window);
    }

    /** Ticks that are kept: the window, and as many again while the hashes of confirmed ticks are on their way. */
    int reach() {
        return 2 * window;
    }
}
