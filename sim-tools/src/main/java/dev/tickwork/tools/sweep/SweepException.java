package dev.tickwork.tools.sweep;

/** A sweep or a worker cannot go on, for a reason outside the game: its cluster is gone, or it was interrupted. */
public final class SweepException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SweepException(String message) {
        super(message);
    }

    SweepException(String message, Throwable cause) {
        super(message, cause);
    }
}
