package dev.tickwork.combat;

/**
 * Event: an entity's health reached 0, and it has been removed or, with {@code "respawn"}, waits to come back.
 *
 * @param killer who struck it in its last tick; {@code Entity.NONE} if nobody did
 */
public record Died(long entity, String prefab, long killer) {}
