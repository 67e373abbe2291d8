package dev.tickwork.examples.arena;

import dev.tickwork.world.Command;

/**
 * Throws a grenade, unless the thrower is dead or threw one too lately.
 *
 * @param aim in degrees, from 0 to 360
 */
public record ThrowGrenade(long entity, float aim) implements Command {}
