package dev.tickwork.tools.inspector;

/** The ticks that an inspector can go to. */
interface Tape {
    long oldest();

    long newest();

    /** Goes to a tick between those. Returns what the viewer should be told, or nothing. */
    String seek(long tick);
}
