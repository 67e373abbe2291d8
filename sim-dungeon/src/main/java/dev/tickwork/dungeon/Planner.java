package dev.tickwork.dungeon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Makes one layout. The {@link Ground} of every level is laid first, so no later step can fail. A room's id is its
 * position among the ground's places, so each level is a run of ids, and the last two rooms are the boss's and the end.
 */
final class Planner {
    /** A level begins lower than the room before its lock by up to this part, and at least half of that. */
    private static final double EASING = 0.35;

    /** How far the boss stands above the most intense room before him. */
    private static final double BOSS_LEAD = 1.2;

    private static final int NONE = -1;

    private final DungeonSettings settings;
    private final Draws draws;
    private final int count;

    /** Four to a room: the ids of the rooms beside it, or {@link #NONE}. */
    private final int[] beside;

    /** In step with {@link #beside}: whether there is a door. */
    private final boolean[] hasDoor;

    private final List<Door> doors;
    private final Ground ground;
    private final int[] levels;
    private final double[] intensities;
    private final Role[] roles;
    private final int[] work;

    private Planner(DungeonSettings settings, long seed) {
        this.settings = settings;
        draws = new Draws(seed, Draws.LAYOUT);
        count = settings.rooms();
        ground = Ground.lay(settings, draws);
        beside = new int[4 * count];
        hasDoor = new boolean[4 * count];
        doors = new ArrayList<>(count + count / 4);
        levels = new int[count];
        intensities = new double[count];
        roles = new Role[count];
        work = new int[4 * count];
    }

    static Layout plan(DungeonSettings settings, long seed) {
        return new Planner(settings, seed).plan();
    }

    private Layout plan() {
        findNeighbours();
        Arrays.fill(roles, Role.NORMAL);
        Arrays.fill(intensities, NONE);
        roles[0] = Role.START;
        intensities[0] = 0;
        int before = 0;
        int from = 0;
        for (int level = 0; level < settings.keys(); level++) {
            int to = from + settings.roomsPerLevel().get(level);
            Arrays.fill(levels, from, to, level);
            int entrance = level == 0 ? 0 : lock(before, from, to, level - 1);
            growTree(entrance, from, to);
            addLoops(from, to);
            rateFrom(entrance, from, to);
            placeKey(from, to);
            before = from;
            from = to;
        }
        addBossAndEnd(before);
        placeBonuses();
        return new Layout(rooms(), doors);
    }

    private void findNeighbours() {
        int[] roomAt = new int[ground.columns * ground.rows];
        for (int room = 0; room < count; room++) {
            roomAt[ground.places[room]] = room + 1;
        }
        Arrays.fill(beside, NONE);
        int[] around = new int[4];
        for (int room = 0; room < count; room++) {
            for (int i = Ground.neighbours(ground.places[room], ground.columns, ground.rows, around) - 1; i >= 0; i--) {
                beside[4 * room + i] = roomAt[around[i]] - 1;
            }
        }
    }

    /**
     * Joins a run of rooms to the level before it, and returns the room behind the lock. The two always touch. The lock
     * goes deep into that level, but away from its key where it can.
     */
    private int lock(int before, int from, int to, int key) {
        int best = NONE;
        double highest = NONE;
        for (int side = 4 * from; side < 4 * to; side++) {
            int outer = beside[side];
            double appeal = outer >= before && outer < from
                    ? (roles[outer] == Role.KEY ? 0.1 : intensities[outer] * (1 + draws.fraction()))
                    : NONE;
            if (appeal > highest) {
                highest = appeal;
                best = side;
            }
        }
        addDoor(beside[best], best / 4, key);
        // What is already calm eases less, or a long run of small levels would fade to nothing.
        double outside = intensities[beside[best]];
        intensities[best / 4] = outside * (1 - EASING * Math.min(1, outside) * (1 + draws.fraction()) / 2);
        return best / 4;
    }

    /** From a free side of a room that is already joined, half the time a recent one, until the level is whole. */
    private void growTree(int entrance, int from, int to) {
        boolean[] joined = new boolean[to - from];
        joined[entrance - from] = true;
        for (int free = addSides(entrance, 0, from, to); free > 0; ) {
            int picked = draws.below(2) == 0 ? draws.below(free) : free - 1 - draws.below(Math.min(free, 3));
            int side = work[picked];
            work[picked] = work[--free];
            if (!joined[beside[side] - from]) {
                joined[beside[side] - from] = true;
                addDoor(side / 4, beside[side], Door.NO_KEY);
                free = addSides(beside[side], free, from, to);
            }
        }
    }

    private int addSides(int room, int free, int from, int to) {
        int end = free;
        for (int side = 4 * room; side < 4 * room + 4; side++) {
            if (beside[side] >= from && beside[side] < to && !hasDoor[side]) {
                work[end++] = side;
            }
        }
        return end;
    }

    /** Both rooms are of one level, so no loop bypasses a lock. */
    private void addLoops(int from, int to) {
        for (int side = 4 * from; side < 4 * to; side++) {
            if (beside[side] > side / 4
                    && beside[side] < to
                    && !hasDoor[side]
                    && draws.fraction() < settings.loopChance()) {
                addDoor(side / 4, beside[side], Door.NO_KEY);
            }
        }
    }

    /** One for each door from the entrance by the shortest way, and under a half at random to break ties. */
    private void rateFrom(int entrance, int from, int to) {
        work[0] = entrance;
        int reached = 1;
        for (int i = 0; i < reached; i++) {
            for (int side = 4 * work[i]; side < 4 * work[i] + 4; side++) {
                if (hasDoor[side] && beside[side] >= from && beside[side] < to && intensities[beside[side]] == NONE) {
                    intensities[beside[side]] = intensities[work[i]] + 1;
                    work[reached++] = beside[side];
                }
            }
        }
        for (int i = 1; i < reached; i++) {
            intensities[work[i]] += draws.fraction() / 2;
        }
    }

    private void placeKey(int from, int to) {
        int most = from;
        for (int room = from; room < to; room++) {
            most = intensities[room] > intensities[most] ? room : most;
        }
        roles[most] = Role.KEY;
    }

    private void addBossAndEnd(int firstOfLastLevel) {
        int boss = count - 2;
        int end = count - 1;
        lock(firstOfLastLevel, boss, end, settings.keys() - 1);
        addDoor(boss, end, Door.NO_KEY);
        double highest = 0;
        for (int room = 0; room < boss; room++) {
            highest = Math.max(highest, intensities[room]);
        }
        intensities[boss] = highest * BOSS_LEAD;
        intensities[end] = highest / 2;
        roles[boss] = Role.BOSS;
        roles[end] = Role.END;
        Arrays.fill(levels, boss, count, settings.keys());
    }

    private void placeBonuses() {
        int left = settings.bonusRooms();
        for (int pass = 0; pass < 2 && left > 0; pass++) {
            int candidates = 0;
            for (int room = 0; room < count; room++) {
                if (roles[room] == Role.NORMAL && (pass == 1 || isDeadEnd(room))) {
                    work[candidates++] = room;
                }
            }
            for (; left > 0 && candidates > 0; left--) {
                int picked = draws.below(candidates);
                roles[work[picked]] = Role.BONUS;
                work[picked] = work[--candidates];
            }
        }
    }

    private boolean isDeadEnd(int room) {
        int found = 0;
        for (int side = 4 * room; side < 4 * room + 4; side++) {
            found += hasDoor[side] ? 1 : 0;
        }
        return found == 1;
    }

    private void addDoor(int a, int b, int key) {
        doors.add(new Door(a, b, key));
        for (int i = 0; i < 4; i++) {
            hasDoor[4 * a + i] |= beside[4 * a + i] == b;
            hasDoor[4 * b + i] |= beside[4 * b + i] == a;
        }
    }

    private List<Room> rooms() {
        int left = ground.columns;
        int top = ground.rows;
        for (int place : ground.places) {
            left = Math.min(left, place % ground.columns);
            top = Math.min(top, place / ground.columns);
        }
        Room[] rooms = new Room[count];
        for (int id = 0; id < count; id++) {
            int place = ground.places[id];
            rooms[id] = new Room(
                    id,
                    place % ground.columns - left,
                    place / ground.columns - top,
                    roles[id],
                    levels[id],
                    intensities[id] / intensities[count - 2]);
        }
        return Arrays.asList(rooms);
    }
}
