package dev.tickwork.logic;

import dev.tickwork.world.Command;

/** Command: halts what an agent is doing, and keeps its mind from thinking until {@link ResumeMind}. */
public record SuspendMind(long entity) implements Command {}
