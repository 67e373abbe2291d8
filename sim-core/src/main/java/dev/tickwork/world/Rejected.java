package dev.tickwork.world;

/** Event: a command was not valid when its tick came, and changed nothing. */
public record Rejected(Command command, String reason) {}
