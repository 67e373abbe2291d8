package dev.tickwork.logic;

/** Something that a tree can name. */
public sealed interface Leaf permits Condition, Action {}
