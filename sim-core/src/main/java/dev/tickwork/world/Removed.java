package dev.tickwork.world;

/** Event: an entity left the world. Its handle is already stale. */
public record Removed(long entity, String prefab) {}
