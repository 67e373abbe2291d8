package dev.tickwork.combat;

/** Event: a dead entity came back, at this point. */
public record Respawned(long entity, float x, float y) {}
