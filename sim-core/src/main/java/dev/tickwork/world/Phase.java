package dev.tickwork.world;

/** The parts of a tick, in order. Within one, systems run in the order they were added. */
public enum Phase {
    COMMANDS,
    CALENDAR,
    SENSES,
    MINDS,
    INTERACTIONS,
    PATHS,
    MOTION,
    COMBAT,
    /** Entities that were asked to go are removed after this phase's systems. */
    REMOVALS,
    /** For judging the finished tick, as the end condition does. */
    REVIEW
}
