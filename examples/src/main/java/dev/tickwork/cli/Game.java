package dev.tickwork.cli;

import dev.tickwork.Scenario;

/** A subcommand that plays a game, whose scenario can be made again from its options to open a save or replay. */
interface Game {
    /** The content and plugins that the options ask for, before any {@code --set}. */
    Scenario.Builder builder();

    RunOptions options();

    default Scenario scenario() {
        return options().override(builder()).build();
    }
}
