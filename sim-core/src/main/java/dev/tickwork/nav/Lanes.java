package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import java.util.Arrays;

/**
 * The map as it looks to someone running in one of the four straight directions, at two bits a cell.
 *
 * <p>Each row or column is a lane, laid out so that the next cell ahead is the next bit up, with a border of wall all
 * round. One bitmap marks the walls. The other marks the stops: walls, and jump points, where a wall alongside has just
 * ended so that a shortest path may turn. Finding the next stop thus takes a shift and a count of zeros for up to 64
 * cells. A cell's bits depend only on its neighbours.
 */
final class Lanes {
    /** The direction of travel. */
    final int dx;

    final int dy;

    private final int origin;
    private final int strideX;
    private final int strideY;
    private final int laneStride;
    private final long[] walls;
    private final long[] stops;

    Lanes(int width, int height, Grid.CellTest isOpen, int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
        int laneLength = dx != 0 ? width : height;
        int laneCount = dx != 0 ? height : width;
        int laneWords = (laneLength + 2 + 63) / 64;
        laneStride = laneWords * 64;
        strideX = dx != 0 ? dx : laneStride;
        strideY = dy != 0 ? dy : laneStride;
        origin = laneStride + (dx + dy > 0 ? 1 : laneLength);

        walls = new long[(laneCount + 2) * laneWords];
        Arrays.fill(walls, -1L);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (isOpen.test(x, y)) {
                    int bit = bit(x, y);
                    walls[bit >> 6] &= ~(1L << bit);
                }
            }
        }
        stops = walls.clone();
        for (int word = 0; word < walls.length; word++) {
            findStops(word);
        }
    }

    void set(int x, int y, boolean isOpen) {
        int bit = bit(x, y);
        walls[bit >> 6] = isOpen ? walls[bit >> 6] & ~(1L << bit) : walls[bit >> 6] | 1L << bit;
        for (int beside = bit - laneStride; beside <= bit + laneStride; beside += laneStride) {
            findStops(beside >> 6);
            findStops((beside + 1) >> 6);
        }
    }

    private void findStops(int word) {
        int laneWords = laneStride >> 6;
        if (word >= laneWords && word < walls.length - laneWords) {
            stops[word] = walls[word] | wallEnds(word - laneWords) | wallEnds(word + laneWords);
        }
    }

    /** The open cells of a word that come just after a wall. */
    private long wallEnds(int word) {
        long carried = word == 0 ? 1 : walls[word - 1] >>> 63;
        return ~walls[word] & (walls[word] << 1 | carried);
    }

    /** Where a cell of the map or its border lies in the bitmaps. */
    int bit(int x, int y) {
        return origin + x * strideX + y * strideY;
    }

    /** How far a cell's bit is from that of the cell at the given offset. */
    int stride(int offsetX, int offsetY) {
        return offsetX * strideX + offsetY * strideY;
    }

    boolean isWall(int bit) {
        return (walls[bit >> 6] >>> bit & 1) != 0;
    }

    /** Whether a wall has just ended beside the cell, on the side of lower (-1) or higher (1) coordinates. */
    boolean opensTo(int bit, int side) {
        int beside = bit + side * laneStride;
        return isWall(beside - 1) && !isWall(beside);
    }

    /** The number of steps to the next stop ahead; at least 1. */
    int stepsToStop(int bit) {
        int word = (bit + 1) >> 6;
        long ahead = stops[word] & (-1L << (bit + 1));
        while (ahead == 0) {
            ahead = stops[++word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(ahead) - bit;
    }
}
