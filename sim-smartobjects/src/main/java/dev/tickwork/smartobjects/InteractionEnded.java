package dev.tickwork.smartobjects;

/** Event: an agent has stopped using an object, having {@code completed} the interaction or not. */
public record InteractionEnded(long user, long object, String interaction, boolean completed) {}
