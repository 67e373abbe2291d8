package dev.tickwork.net.rollback;

/**
 * Event: a player has gone, and the others play on. It comes at the same place among the events on each of them.
 *
 * @param tick the last tick that the player had a say in
 */
public record PlayerLeft(int player, long tick, String reason) {}
