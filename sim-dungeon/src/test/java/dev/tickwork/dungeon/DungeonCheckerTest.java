package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.dungeon.Violation.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Breaks a dungeon made by hand, one guarantee at a time. */
class DungeonCheckerTest {
    // 0 start - 1 = 3 - 4 key = 5 boss - 6 end
    //           |   |
    //       2 key   7 bonus
    private final List<Room> rooms = new ArrayList<>(List.of(
            new Room(0, 0, 0, Role.START, 0, 0),
            new Room(1, 1, 0, Role.NORMAL, 0, 0.3),
            new Room(2, 1, 1, Role.KEY, 0, 0.5),
            new Room(3, 2, 0, Role.NORMAL, 1, 0.2),
            new Room(4, 3, 0, Role.KEY, 1, 0.7),
            new Room(5, 4, 0, Role.BOSS, 2, 1),
            new Room(6, 5, 0, Role.END, 2, 0),
            new Room(7, 2, 1, Role.BONUS, 1, 0.6)));
    private final List<Door> doors = new ArrayList<>(
            List.of(open(0, 1), open(1, 2), new Door(1, 3, 0), open(3, 4), new Door(4, 5, 1), open(5, 6), open(3, 7)));

    @Test
    void aSoundDungeonHasNoViolation() {
        assertThat(kindsWith(1, "e#b", "...", "#.#")).isEmpty();
    }

    @Test
    void findsAKeyBehindItsOwnLock() {
        doors.set(1, open(7, 2));
        assertThat(kinds()).contains(Kind.WINNABLE, Kind.LEVELS);
    }

    @Test
    void findsALoopThatBypassesALock() {
        doors.add(open(2, 7));
        assertThat(kinds()).contains(Kind.LOCKS, Kind.LEVELS).doesNotContain(Kind.WINNABLE);
    }

    @Test
    void findsALockThatTakesAnEarlierKey() {
        doors.set(4, new Door(4, 5, 0));
        assertThat(kinds()).containsOnly(Kind.LOCKS, Kind.LEVELS);
    }

    @Test
    void findsARoomWithNoDoor() {
        doors.remove(6);
        assertThat(kinds()).containsOnly(Kind.LEVELS);
    }

    @Test
    void findsAnEndThatIsNotBehindTheBoss() {
        rooms.set(6, new Room(6, 3, 1, Role.END, 2, 0));
        doors.set(5, new Door(4, 6, 1));
        assertThat(kinds()).containsExactly(Kind.FINALE, Kind.FINALE);
    }

    @Test
    void findsRoomsThatOverlapAndDoorsThatAreDoubledOrLeadNowhere() {
        rooms.add(new Room(8, 0, 0, Role.NORMAL, 0, 0.1));
        doors.addAll(List.of(open(1, 0), open(0, 2), open(0, 99)));
        assertThat(kinds()).hasSize(4).containsOnly(Kind.SHAPE);
    }

    @Test
    void findsWrongRoles() {
        assertThat(kindsIf(2, Role.NORMAL, 0.5)).contains(Kind.ROLES, Kind.WINNABLE);
        assertThat(kindsIf(1, Role.START, 0)).containsOnly(Kind.ROLES);
        assertThat(kindsIf(5, Role.NORMAL, 1)).containsOnly(Kind.ROLES);
    }

    @Test
    void findsEachWayInWhichIntensityCanBeWrong() {
        assertThat(kindsIf(0, Role.START, 0.1)).containsOnly(Kind.INTENSITY);
        assertThat(kindsIf(4, Role.KEY, 1)).containsOnly(Kind.INTENSITY);
        assertThat(kindsIf(5, Role.BOSS, 0.9)).containsOnly(Kind.INTENSITY);
        assertThat(kindsIf(6, Role.END, Double.NaN)).containsOnly(Kind.INTENSITY);
        assertThat(kindsIf(3, Role.NORMAL, 0.4)).containsOnly(Kind.INTENSITY);
        assertThat(kindsIf(7, Role.BONUS, 0.1)).containsOnly(Kind.INTENSITY);
    }

    @Test
    void findsAKeyOutsideTheMostIntenseRoom() {
        assertThat(kindsIf(7, Role.BONUS, 0.8)).containsOnly(Kind.KEY_PLACE);
    }

    @Test
    void findsABonusRoomThatLeavesADeadEndFree() {
        rooms.set(7, new Room(7, 2, 1, Role.NORMAL, 1, 0.6));
        rooms.set(1, new Room(1, 1, 0, Role.BONUS, 0, 0.3));
        assertThat(kinds()).containsOnly(Kind.BONUS_PLACE);
        assertThat(messages()).containsExactly("BONUS room 1 is no dead end, though one is free");
    }

    @Test
    void findsADoorBehindRocks() {
        assertThat(DungeonChecker.check(dungeonWith(1, ".#.", ".#.", "..#")))
                .containsExactly(
                        new Violation(Kind.PATH, "in room 1, '.' at 1,2 cannot be reached from 2,1"),
                        new Violation(Kind.PATH, "in room 1, '.' at 0,1 cannot be reached from 2,1"));
    }

    @Test
    void findsADiagonalSqueeze() {
        assertThat(kindsWith(2, "...", "#..", "b#.")).containsOnly(Kind.PATH);
        assertThat(kindsWith(2, "...", "#..", "e#.")).containsOnly(Kind.PATH);
        assertThat(kindsWith(2, "...", "#..", ".#.")).isEmpty();
    }

    @Test
    void findsAnEnemyBeforeADoor() {
        assertThat(kindsWith(1, "...", "e..", "...")).containsOnly(Kind.DOORWAY);
    }

    @Test
    void findsAKeyThatIsCoveredOrWalledIn() {
        assertThat(kindsWith(2, "...", "...", "..b")).containsOnly(Kind.SPOT);
        assertThat(kindsWith(2, "...", "..#", ".#.")).containsOnly(Kind.PATH);
    }

    @Test
    void findsASymbolLeftOver() {
        assertThat(kindsWith(1, "?..", "...", "...")).containsOnly(Kind.CELL_KIND);
    }

    @Test
    void findsEachSettingThatIsNotMet() {
        assertThat(kindsAgainst(asked())).isEmpty();
        assertThat(kindsAgainst(asked().rooms(9))).containsOnly(Kind.SETTINGS);
        assertThat(kindsAgainst(asked().keys(3))).containsOnly(Kind.SETTINGS);
        assertThat(kindsAgainst(asked().bonusRooms(0))).containsOnly(Kind.SETTINGS);
        assertThat(kindsAgainst(asked().roomsPerLevel(2, 4))).containsOnly(Kind.SETTINGS);
        assertThat(kindsAgainst(asked().roomSize(3, 4))).containsOnly(Kind.SETTINGS);
        assertThat(kindsAgainst(asked().bounds(5, 2))).containsOnly(Kind.SETTINGS);
    }

    @Test
    void knowsWhichOfAGamesOwnKindsBlockAndWhichMustBeReached() {
        Grammar own =
                Grammar.builder().kind('~', true, false).kind('$', true, true).build();
        Function<String, List<Kind>> kindsIn =
                rows -> kindsOf(DungeonChecker.check(dungeonWith(1, rows.split("/")), asked().build(), own));

        assertThat(kindsIn.apply("$~$/.../~.~")).isEmpty();
        assertThat(kindsIn.apply("~$~/.~./...")).containsOnly(Kind.PATH);
        assertThat(kindsIn.apply(".$./.$./..$")).containsOnly(Kind.PATH);
        assertThat(kindsIn.apply("^../.../...")).containsOnly(Kind.CELL_KIND);
    }

    @Test
    void neverThrowsHoweverBrokenTheLayout() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            List<Room> anyRooms = new ArrayList<>(rooms);
            List<Door> anyDoors = new ArrayList<>(doors);
            Room old = rooms.get(random.nextInt(8));
            Role role = rooms.get(random.nextInt(8)).role();
            anyRooms.set(old.id(), new Room(old.id(), old.x(), old.y(), role, random.nextInt(10) - 1, -1));
            Door door = anyDoors.remove(random.nextInt(7));
            anyDoors.add(new Door(door.b(), random.nextBoolean() ? door.a() : round % 11 - 1, round % 12 - 2));
            assertThat(DungeonChecker.check(new Layout(anyRooms, anyDoors))).isNotEmpty();
        }
        assertThat(DungeonChecker.check(new Layout(List.of(), List.of()))).isNotEmpty();
    }

    @Test
    void defaultDungeonsPass() {
        DungeonGenerator generator =
                new DungeonGenerator(DungeonSettings.builder().build());
        for (long seed = 0; seed < 500; seed++) {
            assertThat(DungeonChecker.check(generator.generate(seed)))
                    .as("seed %s", seed)
                    .isEmpty();
        }
    }

    @Test
    void findsRoomsThatAreOutOfOrderOrHaveNoCells() {
        assertThat(kindsOf(DungeonChecker.check(
                        Dungeon.of(0, new Layout(rooms, doors), room -> List.of(""), room -> null))))
                .containsOnly(Kind.SHAPE);

        rooms.set(7, new Room(8, 2, 1, Role.BONUS, 1, 0.6));
        assertThat(messages()).containsExactly("BONUS room 8 is number 7 in the list");
    }

    @Test
    void saysWhichRoomIsInTheWrongLevelAndWhichDoorLacksItsLock() {
        rooms.set(0, new Room(0, 0, 0, Role.START, 1, 0));
        rooms.set(7, new Room(7, 2, 1, Role.BONUS, 2, 0.6));

        assertThat(messages())
                .contains(
                        "START room 0 is not in level 0",
                        "BONUS room 7 is in level 2, with the boss in 2",
                        "the door from room 3 to room 7 leads from level 1 to level 2 with no key");
    }

    @Test
    void intensityMayStayLevelBehindALockButNotWithDepth() {
        assertThat(kindsIf(3, Role.NORMAL, 0.3)).isEmpty();
        assertThat(kindsIf(7, Role.BONUS, 0.2)).containsOnly(Kind.INTENSITY);
    }

    private List<String> messages() {
        return DungeonChecker.check(new Layout(rooms, doors)).stream()
                .map(Violation::message)
                .toList();
    }

    private static DungeonSettings.Builder asked() {
        return DungeonSettings.builder()
                .rooms(8)
                .keys(2)
                .bonusRooms(1)
                .roomSize(3, 3)
                .bounds(6, 2);
    }

    private List<Kind> kindsAgainst(DungeonSettings.Builder asked) {
        return kindsOf(DungeonChecker.check(dungeonWith(1, "...", "...", "..."), asked.build(), Grammar.standard()));
    }

    private static Door open(int a, int b) {
        return new Door(a, b, Door.NO_KEY);
    }

    private List<Kind> kinds() {
        return kindsOf(DungeonChecker.check(new Layout(rooms, doors)));
    }

    private List<Kind> kindsIf(int id, Role role, double intensity) {
        Room old = rooms.get(id);
        List<Room> changed = new ArrayList<>(rooms);
        changed.set(id, new Room(id, old.x(), old.y(), role, old.level(), intensity));
        return kindsOf(DungeonChecker.check(new Layout(changed, doors)));
    }

    private List<Kind> kindsWith(int id, String... rows) {
        return kindsOf(DungeonChecker.check(dungeonWith(id, rows)));
    }

    private Dungeon dungeonWith(int id, String... rows) {
        return Dungeon.of(
                0,
                new Layout(rooms, doors),
                room -> room.id() == id ? List.of(rows) : List.of("...", "...", "..."),
                room -> room.role().hasSpot() ? new Tile(2, 2) : null);
    }

    private static List<Kind> kindsOf(List<Violation> violations) {
        return violations.stream().map(Violation::kind).toList();
    }
}
