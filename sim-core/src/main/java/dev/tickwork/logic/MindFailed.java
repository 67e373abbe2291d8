package dev.tickwork.logic;

import dev.tickwork.world.SimulationException;

/** Event: a mind threw, and has been suspended. Raised only if the scenario asks for that. */
public record MindFailed(long entity, SimulationException error) {}
