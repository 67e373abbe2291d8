package dev.tickwork.net;

import java.util.Arrays;

/** The rows that one snapshot carried, kept until the client acknowledges it. */
final class Carried {
    private Known[] entities;
    private Row[] rows;
    private int count;

    Carried(int expected) {
        entities = new Known[expected];
        rows = new Row[expected];
    }

    /** Notes that the wanted row of an entity goes in the snapshot of this number. */
    void send(Known known, int number) {
        if (count == rows.length) {
            entities = Arrays.copyOf(entities, 2 * count + 1);
            rows = Arrays.copyOf(rows, entities.length);
        }
        entities[count] = known;
        rows[count++] = known.send(number);
    }

    void acknowledge(int number) {
        for (int i = 0; i < count; i++) {
            entities[i].acknowledge(rows[i], number);
        }
    }
}
