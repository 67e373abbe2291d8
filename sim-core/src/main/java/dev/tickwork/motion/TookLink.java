package dev.tickwork.motion;

/** Event: an entity jumped along a link to this point. A game that moves the body itself must now put it there. */
public record TookLink(long entity, float x, float y) {}
