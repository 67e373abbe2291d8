package dev.tickwork;

/**
 * Where a replay first played differently from how it was recorded.
 *
 * @param tick the first whose hash differs, or that could not be played
 * @param lastAgreed the last tick whose hash was right: the one before, unless hashes were recorded less often
 * @param detail what happened at that tick
 */
public record Divergence(long tick, long lastAgreed, Cause cause, String detail) {
    /** The likeliest reason. */
    public enum Cause {
        OLDER_ENGINE("it was recorded by an older release of Tickwork, with other rules"),
        NEWER_ENGINE("it was recorded by a newer release of Tickwork, with other rules"),
        OTHER_CONTENT("it was recorded with other content"),
        OTHER_PLUGINS("it was recorded with plugins that declare other columns, leaves or upgrades"),
        UNKNOWN(
                "engine and content are the same, so the game's code has changed or is not deterministic; try the sync test");

        private final String explanation;

        Cause(String explanation) {
            this.explanation = explanation;
        }
    }

    @Override
    public String toString() {
        String when = tick - lastAgreed > 1 ? "after tick " + lastAgreed + " and by tick " + tick : "at tick " + tick;
        return "the replay differs " + when + " (" + detail + "): " + cause.explanation;
    }
}
