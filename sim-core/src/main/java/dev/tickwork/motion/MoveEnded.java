package dev.tickwork.motion;

/** Event: a {@link MoveTo} is over, and the entity's mind is its own again. */
public record MoveEnded(long entity, Outcome outcome) {
    /** Why a walk ended. */
    public enum Outcome {
        /** At the end of its route, which for a partial one may be short of the goal. */
        ARRIVED,
        /** The way was shut, or the entity was stopped. */
        NO_WAY,
        /** Other entities were in the way for too long. Trying later may work. */
        STUCK
    }

    public boolean arrived() {
        return outcome == Outcome.ARRIVED;
    }
}
