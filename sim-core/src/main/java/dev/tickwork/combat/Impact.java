package dev.tickwork.combat;

/**
 * Event: a projectile struck something, at this point, and is gone.
 *
 * @param victim {@code Entity.NONE} for a wall
 */
public record Impact(long projectile, String prefab, long victim, float x, float y) {}
