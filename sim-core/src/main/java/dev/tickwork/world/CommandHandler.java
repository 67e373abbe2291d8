package dev.tickwork.world;

import org.jspecify.annotations.Nullable;

/** Carries out one type of command. */
@FunctionalInterface
public interface CommandHandler<C extends Command> {
    /**
     * Checks the command before changing anything.
     *
     * @return null if it was applied; otherwise why not, which reaches listeners as {@link Rejected}
     */
    @Nullable
    String apply(C command);
}
