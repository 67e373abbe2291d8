package dev.tickwork.combat;

/**
 * Event: a blast went off.
 *
 * @param attacker {@code Entity.NONE} if nobody set it off
 */
public record Exploded(long attacker, float x, float y, float radius) {}
