package dev.tickwork.dungeon;

/**
 * A guarantee that a dungeon breaks.
 *
 * @param message what is wrong and where, for a person to read
 */
public record Violation(Kind kind, String message) {
    /** The guarantees. */
    public enum Kind {
        /** Rooms lie apart and are numbered in order; a door joins neighbours, and is their only one. */
        SHAPE,
        /** One start in level 0, one key in each level but the last, and there the boss and the end alone. */
        ROLES,
        /** The doors between levels, and no others, are locked, each with the key of the level before it. */
        LOCKS,
        /** Holding keys 0 to j - 1 reaches exactly levels 0 to j. */
        LEVELS,
        /** A player who starts with no key can collect them all and reach the end. */
        WINNABLE,
        /** The boss has two doors, and the end one, from the boss. */
        FINALE,
        /** It is 0 at the start, rises with depth, eases after a lock, and is 1 at the boss alone. */
        INTENSITY,
        /** A key lies in its level's most intense room. */
        KEY_PLACE,
        /** Bonus rooms take the dead ends first. */
        BONUS_PLACE,
        /** Every cell is of a known kind. */
        CELL_KIND,
        /** The cell before each door is empty. */
        DOORWAY,
        /** Free paths, with no diagonal step, join a room's doors, its spot and all that must be reached. */
        PATH,
        /** The rooms that hold a start, key, boss or exit, and no others, keep an empty cell for it. */
        SPOT,
        /** Counts, sizes and bounds are as asked. */
        SETTINGS
    }

    @Override
    public String toString() {
        return kind + ": " + message;
    }
}
