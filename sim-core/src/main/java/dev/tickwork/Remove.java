package dev.tickwork;

import dev.tickwork.world.Command;

/** Command: removes an entity at the end of the tick. */
public record Remove(long entity) implements Command {}
