package dev.tickwork.dungeon;

/**
 * Where the rooms stand, before there are any doors. Each level is a run of the places that is in one piece and touches
 * the run before; the last two, side by side, are the boss's and the end.
 */
final class Ground {

    /** The places for each room that the bounds must hold for free growth to be tried. */
    private static final double LEAST_SLACK_TO_GROW = 1.3;

    final int columns;
    final int rows;

    /** Each as row times columns plus column. */
    final int[] places;

    /** On a rectangle near to a square, within the bounds, with this many places for each room if they allow. */
    Ground(DungeonSettings settings, double slack) {
        int wanted = (int) (settings.rooms() * slack);
        int square = (int) Math.ceil(Math.sqrt(wanted));
        rows = Math.min(settings.maxRows(), ceilDiv(wanted, Math.min(settings.maxColumns(), square)));
        columns = Math.min(settings.maxColumns(), ceilDiv(wanted, rows));
        places = new int[settings.rooms()];
    }

    /** Free growth branches best, but can wall itself in. A tour never does, and takes over then, or in tight bounds. */
    static Ground lay(DungeonSettings settings, Draws draws) {
        boolean isRoomy = (long) settings.maxColumns() * settings.maxRows() >= LEAST_SLACK_TO_GROW * settings.rooms();
        Ground grown = isRoomy ? Growth.grow(settings, draws) : null;
        return grown != null ? grown : Tour.walk(settings, draws);
    }

    /** Fills a buffer with the places beside one in a rectangle, and returns how many. */
    static int neighbours(int place, int width, int height, int[] into) {
        int x = place % width;
        int count = 0;
        into[count] = place - width;
        count += place >= width ? 1 : 0;
        into[count] = place + 1;
        count += x + 1 < width ? 1 : 0;
        into[count] = place + width;
        count += place < width * (height - 1) ? 1 : 0;
        into[count] = place - 1;
        return count + (x > 0 ? 1 : 0);
    }

    private static int ceilDiv(int a, int b) {
        return (a + b - 1) / b;
    }
}
