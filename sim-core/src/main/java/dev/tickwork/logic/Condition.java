package dev.tickwork.logic;

/** A leaf that answers at once, and disturbs no running action. */
@FunctionalInterface
public non-sealed interface Condition extends Leaf {
    boolean test(int slot);
}
