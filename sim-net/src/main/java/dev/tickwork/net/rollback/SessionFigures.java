package dev.tickwork.net.rollback;

/**
 * Totals since a session began, on one peer.
 *
 * @param rollbacks how often a late command made it go back
 * @param replayedTicks the ticks that those ran again
 * @param stalledTicks the ticks that fell due while it waited for the others
 * @param payloadBytes what it had to say to all its peers, without headers and resends
 */
public record SessionFigures(long rollbacks, long replayedTicks, long stalledTicks, long payloadBytes) {}
