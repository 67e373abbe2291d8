package dev.tickwork.dungeon;

import dev.tickwork.content.Names;

/** What a room is for. A room has one role. */
public enum Role {
    START,
    NORMAL,
    KEY,
    BONUS,
    BOSS,
    END;

    /** Whether the room keeps an empty cell for something: the hero, a key, the boss or the exit. */
    public boolean hasSpot() {
        return this != NORMAL && this != BONUS;
    }

    /** As it is written in files and pictures. */
    String word() {
        return Names.fold(name());
    }
}
