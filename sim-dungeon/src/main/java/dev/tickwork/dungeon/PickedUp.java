package dev.tickwork.dungeon;

/** The event that an entity took a pickup of this prefab, such as a key, a bonus or the exit. */
public record PickedUp(long entity, String prefab) {}
