package dev.tickwork.world;

/**
 * A command as it enters the world. Scenario, seed and these are the whole run.
 *
 * @param tick when it applies, or {@link #AT_ONCE}
 */
public record Input(long tick, int sender, Command command) {
    /** Between two ticks, as soon as it arrives. */
    public static final long AT_ONCE = -1;
}
