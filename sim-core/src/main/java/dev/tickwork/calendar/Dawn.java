package dev.tickwork.calendar;

/** Event: night has ended. */
public record Dawn(int day) {}
