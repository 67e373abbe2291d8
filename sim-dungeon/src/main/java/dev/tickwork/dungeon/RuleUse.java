package dev.tickwork.dungeon;

/**
 * How one rule fared over many rooms.
 *
 * @param refused how often it fitted, but would have filled a reserved cell or cut something off
 */
public record RuleUse(String name, long applied, long refused) {}
