package dev.tickwork.bench;

import com.badlogic.gdx.ai.steer.Proximity.ProximityCallback;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;

/** The peer's neighbour grid: a linked list in each square, touched only when a walker changes squares. */
final class GdxNeighbours {
    private static final float RANGE = 1.2f;
    private static final float SQUARE = 2 * RANGE;

    private final int across;
    private final int[] first;
    private final int[] next;
    private final int[] squareOf;
    private final float[] xs;
    private final float[] ys;
    private final GdxWalker[] walkers;

    GdxNeighbours(int side, int capacity) {
        across = line(side) + 2;
        first = new int[across * across];
        Arrays.fill(first, -1);
        next = new int[capacity];
        squareOf = new int[capacity];
        xs = new float[capacity];
        ys = new float[capacity];
        walkers = new GdxWalker[capacity];
    }

    void add(int id, GdxWalker walker, Vector2 at) {
        walkers[id] = walker;
        link(id, square(at.x, at.y));
        move(id, at);
    }

    void move(int id, Vector2 to) {
        xs[id] = to.x;
        ys[id] = to.y;
        int square = square(to.x, to.y);
        if (square != squareOf[id]) {
            unlink(id);
            link(id, square);
        }
    }

    /** Reports the others in range, who are all in two squares by two, and returns how many were accepted. */
    int report(int id, ProximityCallback<Vector2> callback) {
        float x = xs[id];
        float y = ys[id];
        int corner = square(x - RANGE, y - RANGE);
        int count = 0;
        for (int i = 0; i < 4; i++) {
            for (int other = first[corner + i / 2 * across + i % 2]; other >= 0; other = next[other]) {
                if (other != id
                        && Vector2.dst2(x, y, xs[other], ys[other]) < RANGE * RANGE
                        && callback.reportNeighbor(walkers[other])) {
                    count++;
                }
            }
        }
        return count;
    }

    private void link(int id, int square) {
        squareOf[id] = square;
        next[id] = first[square];
        first[square] = id;
    }

    private void unlink(int id) {
        int before = first[squareOf[id]];
        if (before == id) {
            first[squareOf[id]] = next[id];
            return;
        }
        while (next[before] != id) {
            before = next[before];
        }
        next[before] = next[id];
    }

    private int square(float x, float y) {
        return line(y) * across + line(x);
    }

    /** There is a spare row and column on each side, so that a search needs no bounds. */
    private static int line(float coordinate) {
        return (int) (coordinate * (1 / SQUARE) + 1);
    }
}
