package dev.tickwork.combat;

/** Event: an entity fired its {@code "weapon"} at a target, which it may yet miss. */
public record Fired(long entity, long target) {}
