package dev.tickwork.world;

/** Something that the outside asks of a simulation: immutable, plain data, of a type that a plugin has declared. */
public interface Command {}
