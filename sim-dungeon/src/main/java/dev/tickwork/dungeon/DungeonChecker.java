package dev.tickwork.dungeon;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.tickwork.dungeon.Violation.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Lists the guarantees that a dungeon breaks; a sound one gives an empty list. It shares no logic with the generator,
 * takes time in proportion to the cells, and does not throw. Faults of {@link Kind#SHAPE} are listed without the checks
 * that rest on a sound shape.
 */
public final class DungeonChecker {
    private DungeonChecker() {}

    /** Checks rooms, locks, keys and intensity. */
    public static List<Violation> check(Layout layout) {
        return List.copyOf(LayoutCheck.of(layout));
    }

    /** Checks the layout and the cells, which must be of the four standard kinds. */
    public static List<Violation> check(Dungeon dungeon) {
        return List.copyOf(check(dungeon, RoomCheck.STANDARD_KINDS));
    }

    /** Also checks that the dungeon is what was asked for, and knows the grammar's own kinds of cell. */
    public static List<Violation> check(Dungeon dungeon, DungeonSettings settings, Grammar grammar) {
        List<Violation> found = new ArrayList<>(check(dungeon, grammar));
        Layout layout = dungeon.layout();
        expect(found, "rooms", layout.rooms().size(), settings.rooms());
        expect(found, "keys", count(layout, Role.KEY), settings.keys());
        expect(found, "bonus rooms", count(layout, Role.BONUS), settings.bonusRooms());
        expect(found, "cells across a room", dungeon.roomWidth(), settings.roomWidth());
        expect(found, "cells down a room", dungeon.roomHeight(), settings.roomHeight());
        Multiset<Integer> levels = LinkedHashMultiset.create(Lists.transform(layout.rooms(), Room::level));
        for (int level = 0; level < settings.keys(); level++) {
            expect(
                    found,
                    "rooms in level " + level,
                    levels.count(level),
                    settings.roomsPerLevel().get(level));
        }
        if (layout.columns() > settings.maxColumns() || layout.rows() > settings.maxRows()) {
            found.add(
                    new Violation(Kind.SETTINGS, layout.columns() + "x" + layout.rows() + " rooms are out of bounds"));
        }
        if (settings.loopChance() == 0) {
            expect(found, "doors", layout.doors().size(), layout.rooms().size() - 1);
        }
        return List.copyOf(found);
    }

    /** As {@link #check(Dungeon)}, knowing a grammar's own kinds of cell. */
    public static List<Violation> check(Dungeon dungeon, Grammar grammar) {
        return List.copyOf(check(
                dungeon,
                new RoomCheck.Kinds(
                        cell -> grammar.kinds().indexOf(cell) >= 0, grammar::blocks, grammar::mustBeReached)));
    }

    private static List<Violation> check(Dungeon dungeon, RoomCheck.Kinds kinds) {
        List<Violation> found = new ArrayList<>(LayoutCheck.of(dungeon.layout()));
        if (found.stream().noneMatch(violation -> violation.kind() == Kind.SHAPE)) {
            found.addAll(RoomCheck.of(dungeon, kinds));
        }
        return found;
    }

    private static long count(Layout layout, Role role) {
        return layout.rooms().stream().filter(room -> room.role() == role).count();
    }

    private static void expect(List<Violation> found, String what, long actual, long asked) {
        if (actual != asked) {
            found.add(new Violation(Kind.SETTINGS, "there are " + actual + " " + what + ", not " + asked));
        }
    }
}
