package dev.tickwork.logic;

/**
 * A compiled expression, of one of four types. It is run for two slots: {@code self}, the entity that it is about,
 * and {@code other}, the one that it deals with (or -1). Running it allocates nothing.
 */
public sealed interface Expression {
    /** Gives a number. */
    @FunctionalInterface
    non-sealed interface Amount extends Expression {
        float get(int self, int other);
    }

    /** Gives true or false. An assignment is one of these that always gives true. */
    @FunctionalInterface
    non-sealed interface Truth extends Expression {
        boolean test(int self, int other);
    }

    /** Gives an entity: its slot, not its {@code long} handle; or -1 for none. */
    @FunctionalInterface
    non-sealed interface Handle extends Expression {
        int get(int self, int other);
    }

    /** Gives a string. */
    @FunctionalInterface
    non-sealed interface Text extends Expression {
        String get(int self, int other);
    }
}
