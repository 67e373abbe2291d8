package dev.tickwork.combat;

/**
 * Event: an entity was struck.
 *
 * @param attacker {@code Entity.NONE} if nobody did it
 */
public record Damaged(long entity, long attacker, float amount) {}
