package dev.tickwork.nav;

/**
 * Costs of steps, as whole numbers so that equal paths tie exactly. 8119 / 5741 is within 2e-8 of the root of 2, and a
 * path through every cell of the largest grid costs less than 2^37.
 */
final class Octile {
    static final int STRAIGHT = 5741;
    static final int DIAGONAL = 8119;

    private Octile() {}

    /** The cost of the shortest way over open ground. */
    static int cost(int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return STRAIGHT * (across + down) - (2 * STRAIGHT - DIAGONAL) * Math.min(across, down);
    }
}
