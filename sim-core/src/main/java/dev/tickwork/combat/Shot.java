package dev.tickwork.combat;

/**
 * Event: an instant shot went from one point to another, where it met a body or a wall, or its range ended.
 *
 * @param victim {@code Entity.NONE} if it met no body
 */
public record Shot(long shooter, long victim, float fromX, float fromY, float toX, float toY) {}
