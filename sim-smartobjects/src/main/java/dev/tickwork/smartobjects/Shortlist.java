package dev.tickwork.smartobjects;

/** The best few offers so far, best first; among equals, the lowest slot and then the first offer. */
final class Shortlist {
    int size;
    int[] objects = {};
    float[] totals = {};
    private int[] offers = {};
    private int capacity;
    private float share;

    /** Empties it, to keep at most this many, each with at least this share of the best total. */
    void reset(int most, float leastShare) {
        if (objects.length <= most) {
            objects = new int[most + 1];
            offers = new int[most + 1];
            totals = new float[most + 1];
        }
        size = 0;
        capacity = most;
        share = leastShare;
    }

    /** The total under which nothing can get on the list. */
    float threshold() {
        return size == 0 ? 0 : size == capacity ? totals[size - 1] : totals[0] * share;
    }

    void add(int object, int offer, float total) {
        int at = size++;
        for (; at > 0 && isBefore(object, offer, total, at - 1); at--) {
            objects[at] = objects[at - 1];
            offers[at] = offers[at - 1];
            totals[at] = totals[at - 1];
        }
        objects[at] = object;
        offers[at] = offer;
        totals[at] = total;
        while (size > capacity || totals[size - 1] < totals[0] * share) {
            size--;
        }
    }

    int offer(int position) {
        return offers[position];
    }

    private boolean isBefore(int object, int offer, float total, int position) {
        return total != totals[position]
                ? total > totals[position]
                : object != objects[position] ? object < objects[position] : offer < offers[position];
    }
}
