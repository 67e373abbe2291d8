package dev.tickwork.nav;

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
    interface CellAction {
        void at(int x, int y);
    }

    /** The direction of travel. */
    final int dx;

    final int dy;

    private final int origin;
    private final int strideX;
    private final int strideY;
    private final int laneStride;
    private final long[] walls;
    private final long[] stops;

    Lanes(Mesh mesh, int dx, int dy) {
        int width = mesh.grid.width();
        int height = mesh.grid.height();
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
        int ahead = dy * mesh.stride + dx;
        int rear = dx + dy > 0 ? 0 : laneLength - 1;
        for (int lane = 0; lane < laneCount; lane++) {
            int border = (dx != 0 ? mesh.node(rear, lane) : mesh.node(lane, rear)) - ahead;
            for (int word = 0; word < laneWords; word++) {
                long bits = -1L;
                for (int along = Math.min(64 * word + 63, laneLength); along >= 64 * word; along--) {
                    bits = bits << 1 | mesh.closedBit(border + along * ahead);
                }
                walls[(lane + 1) * laneWords + word] = bits;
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

    void forEachJumpPoint(CellAction action) {
        for (int word = 0; word < stops.length; word++) {
            int lane = (word << 6) / laneStride - 1;
            for (long left = stops[word] & ~walls[word]; left != 0; left &= left - 1) {
                int along = ((word << 6) + Long.numberOfTrailingZeros(left) - startOf(lane)) * (dx + dy);
                action.at(dx != 0 ? along : lane, dx != 0 ? lane : along);
            }
        }
    }

    /** Where a cell of the map or its border lies in the bitmaps. */
    int bit(int x, int y) {
        return origin + x * strideX + y * strideY;
    }

    /** The bit of the cell in column or row 0 of a lane. */
    int startOf(int lane) {
        return origin + lane * laneStride;
    }

    boolean isWall(int bit) {
        return (walls[bit >> 6] >>> bit & 1) != 0;
    }

    /** The first wall from one bit to another; if there is none, some bit beyond them. */
    int nextWall(int from, int to) {
        if (from > to) {
            return from;
        }
        int word = from >> 6;
        long ahead = walls[word] & (-1L << from);
        while (ahead == 0 && word < to >> 6) {
            ahead = walls[++word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(ahead);
    }

    boolean isStop(int bit) {
        return (stops[bit >> 6] >>> bit & 1) != 0;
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
