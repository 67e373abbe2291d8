package dev.tickwork.content;

/** Something built in Java that can stand in the content, such as a behaviour tree. */
public interface Definition {
    /** Itself as maps, lists, strings, numbers and booleans. */
    Object asContent();
}
