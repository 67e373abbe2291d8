package dev.tickwork.state;

/** A definition that state can refer to. It is hashed by name, so the order of definitions does not matter. */
public interface Symbol {
    String name();

    /** Its position in the table of its kind. */
    int index();
}
