package dev.tickwork.smartobjects;

/** Event: an agent has reached an object and begun to use it. */
public record InteractionStarted(long user, long object, String interaction) {}
