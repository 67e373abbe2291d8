package dev.tickwork.cli;

import java.util.Map;
import java.util.function.Consumer;

/** What a subcommand tells about the game it runs, beyond the tick and hash. */
interface Report {
    /** Called after each tick; the lines are dropped under {@code --json}. */
    default void afterTick(Consumer<String> lines) {}

    /** The last lines, for people; empty for a trace that is to stand alone. */
    String summary();

    /** Adds the fields of the {@code --json} object. */
    void describe(Map<String, Object> fields);
}
