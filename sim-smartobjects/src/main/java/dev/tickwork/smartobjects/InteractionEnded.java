package dev.tickwork.smartobjects;

/**
 * Event: an agent has stopped using an object.
 *
 * @param completed false if the use was aborted
 * @param outcome the name of the outcome that was drawn, or {@code "none"}
 */
public record InteractionEnded(long user, long object, String interaction, boolean completed, String outcome) {}
