package dev.tickwork.net;

/** Which clients are sent a column or an event. */
public enum Audience {
    /** For an event, all in the room. For a column, the same as {@link #VIEWERS}. */
    EVERYONE,
    /** Those who have the entity in view. */
    VIEWERS,
    /** The one who controls the entity. */
    OWNER
}
