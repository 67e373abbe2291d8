package dev.tickwork;

/** Event: the scenario's end condition came true. The simulation steps no further. */
public record Ended(long tick) {}
