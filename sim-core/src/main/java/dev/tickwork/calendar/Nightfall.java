package dev.tickwork.calendar;

/** Event: night has begun. */
public record Nightfall(int day) {}
