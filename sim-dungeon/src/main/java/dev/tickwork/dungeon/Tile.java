package dev.tickwork.dungeon;

/** A cell of a room, or of the whole map, by column and row from the top left. */
public record Tile(int x, int y) {}
