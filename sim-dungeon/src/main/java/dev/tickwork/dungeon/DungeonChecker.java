package dev.tickwork.dungeon;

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

    private static List<Violation> check(Dungeon dungeon, RoomCheck.Kinds kinds) {
        List<Violation> found = new ArrayList<>(LayoutCheck.of(dungeon.layout()));
        if (found.stream().noneMatch(violation -> violation.kind() == Kind.SHAPE)) {
            found.addAll(RoomCheck.of(dungeon, kinds));
        }
        return found;
    }
}
