package dev.tickwork.net;

/** Carries one piece of an entity between the store and the words of a {@link Row}. */
interface Field {
    /** Writes its words, from {@code at} on. */
    void capture(int slot, int[] words, int at);

    /** Gives the entity the value that lies part of the way from one row's words to another's. */
    void apply(int slot, int[] from, int[] to, int at, float part);
}
