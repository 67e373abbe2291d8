package dev.tickwork.world;

/** Event: an entity entered the world. */
public record Spawned(long entity, String prefab) {}
