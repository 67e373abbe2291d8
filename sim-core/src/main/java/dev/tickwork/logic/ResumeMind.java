package dev.tickwork.logic;

import dev.tickwork.world.Command;

/** Command: undoes {@link SuspendMind}. A tree starts again from its root. */
public record ResumeMind(long entity) implements Command {}
