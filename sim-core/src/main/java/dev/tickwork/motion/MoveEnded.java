package dev.tickwork.motion;

/** Event: a {@link MoveTo} is over, and the entity's mind is its own again. */
public record MoveEnded(long entity, boolean arrived) {}
