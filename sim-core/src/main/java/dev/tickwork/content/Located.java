package dev.tickwork.content;

/** A value for {@link Node#foreign} or within one, together with where it was written. */
public record Located(Object value, Place place) {}
