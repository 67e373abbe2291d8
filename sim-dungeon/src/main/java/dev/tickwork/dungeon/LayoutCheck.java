package dev.tickwork.dungeon;

import dev.tickwork.dungeon.Violation.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The checker's half for rooms and doors. */
final class LayoutCheck {
    private static final int UNREACHED = -1;

    private final List<Room> rooms;
    private final List<Door> doors;
    private final List<List<Door>> doorsOf = new ArrayList<>();
    private final List<Violation> found = new ArrayList<>();

    private LayoutCheck(Layout layout) {
        rooms = layout.rooms();
        doors = layout.doors();
    }

    static List<Violation> of(Layout layout) {
        LayoutCheck check = new LayoutCheck(layout);
        check.shape();
        if (check.found.isEmpty() && check.hasOne(Role.START) && check.hasOne(Role.BOSS) && check.hasOne(Role.END)) {
            Room start = layout.first(Role.START);
            Room boss = layout.first(Role.BOSS);
            Room end = layout.first(Role.END);
            check.roles(start, boss.level());
            check.locks();
            check.levels(start);
            check.play(start, end);
            check.finale(boss, end);
            check.intensityRange();
            check.intensityByDepth(start);
            check.keyPlaces();
            check.bonusPlaces();
        }
        return check.found;
    }

    private void shape() {
        Set<String> places = new LinkedHashSet<>();
        for (Room room : rooms) {
            if (room.id() != doorsOf.size()) {
                report(Kind.SHAPE, room, "is number " + doorsOf.size() + " in the list");
            }
            if (room.x() < 0 || room.y() < 0 || !places.add(room.x() + "," + room.y())) {
                report(Kind.SHAPE, room, "lies off the grid or on another room");
            }
            if (room.level() < 0 || room.level() >= rooms.size()) {
                report(Kind.SHAPE, room, "cannot have level " + room.level());
            }
            doorsOf.add(new ArrayList<>());
        }
        Set<String> pairs = new LinkedHashSet<>();
        for (Door door : doors) {
            int low = Math.min(door.a(), door.b());
            int high = Math.max(door.a(), door.b());
            if (low < 0 || high >= rooms.size() || !areNeighbours(rooms.get(low), rooms.get(high))) {
                report(Kind.SHAPE, door, "does not join two rooms that lie side by side");
            } else if (!pairs.add(low + "," + high)) {
                report(Kind.SHAPE, door, "is the second between them");
            } else {
                doorsOf.get(low).add(door);
                doorsOf.get(high).add(door);
            }
        }
    }

    private static boolean areNeighbours(Room a, Room b) {
        return Math.abs((long) a.x() - b.x()) + Math.abs((long) a.y() - b.y()) == 1;
    }

    private boolean hasOne(Role role) {
        long count = rooms.stream().filter(room -> room.role() == role).count();
        if (count != 1) {
            found.add(new Violation(Kind.ROLES, "there are " + count + " " + role + " rooms, not 1"));
        }
        return count == 1;
    }

    private void roles(Room start, int lastLevel) {
        if (start.level() != 0) {
            report(Kind.ROLES, start, "is not in level 0");
        }
        int[] keys = new int[rooms.size()];
        for (Room room : rooms) {
            if (isFinal(room) ? room.level() != lastLevel : room.level() >= lastLevel) {
                report(Kind.ROLES, room, "is in level " + room.level() + ", with the boss in " + lastLevel);
            }
            keys[room.level()] += room.role() == Role.KEY ? 1 : 0;
        }
        for (int level = 0; level < lastLevel; level++) {
            if (keys[level] != 1) {
                found.add(new Violation(Kind.ROLES, "level " + level + " has " + keys[level] + " keys, not 1"));
            }
        }
    }

    /** As no door skips a level, every way to the end takes every key. */
    private void locks() {
        for (Door door : doors) {
            int near = rooms.get(door.a()).level();
            int far = rooms.get(door.b()).level();
            if (near == far ? door.isLocked() : far != near + 1 || door.key() != near) {
                String lock = door.isLocked() ? "key " + door.key() : "no key";
                report(Kind.LOCKS, door, "leads from level " + near + " to level " + far + " with " + lock);
            }
        }
    }

    /** Hands out the keys in order, wherever they lie. */
    private void levels(Room start) {
        Walk walk = new Walk(start);
        for (int held = 0; held < rooms.size(); held++) {
            while (!walk.entered.isEmpty()) {
                Room room = walk.next();
                if (room.level() != held) {
                    report(Kind.LEVELS, room, "is in level " + room.level() + ", but takes " + held + " keys");
                }
            }
            walk.take(held);
        }
        for (Room room : rooms) {
            if (!walk.seen[room.id()]) {
                report(Kind.LEVELS, room, "cannot be reached with all keys");
            }
        }
    }

    /** Takes only the keys that it finds. */
    private void play(Room start, Room end) {
        Walk walk = new Walk(start);
        while (!walk.entered.isEmpty()) {
            walk.take(walk.next().key());
        }
        for (Room room : rooms) {
            if (!walk.seen[room.id()] && (room.role() == Role.KEY || room.id() == end.id())) {
                report(Kind.WINNABLE, room, "cannot be reached with the keys that can be found");
            }
        }
    }

    private void finale(Room boss, Room end) {
        if (doorsOf.get(boss.id()).size() != 2) {
            report(Kind.FINALE, boss, "has " + doorsOf.get(boss.id()).size() + " doors, not 2");
        }
        List<Door> exits = doorsOf.get(end.id());
        if (exits.size() != 1 || beyond(exits.get(0), end).id() != boss.id()) {
            report(Kind.FINALE, end, "must have one door, from the boss");
        }
    }

    private void intensityRange() {
        for (Room room : rooms) {
            double intensity = room.intensity();
            boolean fits = switch (room.role()) {
                case START -> intensity == 0;
                case BOSS -> intensity == 1;
                default -> intensity >= 0 && intensity < 1;
            };
            if (!fits) {
                report(Kind.INTENSITY, room, "is out of range: 0 is for the start, and 1 for the boss alone");
            }
        }
    }

    private void intensityByDepth(Room start) {
        List<Room> ring = new ArrayList<>(List.of(start));
        for (Door door : doors) {
            Room entrance = rooms.get(door.b());
            if (door.isLocked() && !isFinal(entrance)) {
                ring.add(entrance);
                if (entrance.intensity() > rooms.get(door.a()).intensity()) {
                    report(Kind.INTENSITY, entrance, "is more intense than room " + door.a() + " before its lock");
                }
            }
        }
        int[] depth = new int[rooms.size()];
        Arrays.fill(depth, UNREACHED);
        ring.forEach(room -> depth[room.id()] = 0);
        while (!ring.isEmpty()) {
            Map<Integer, Room> peaks = peakByLevel(ring);
            ring = nextRing(ring, depth);
            for (Room room : ring) {
                Room nearer = peaks.get(room.level());
                if (nearer != null && room.intensity() <= nearer.intensity()) {
                    report(Kind.INTENSITY, room, "is deeper than room " + nearer.id() + ", but no more intense");
                }
            }
        }
    }

    /** The rooms that lie one door further from their level's entrance. */
    private List<Room> nextRing(List<Room> ring, int[] depth) {
        List<Room> further = new ArrayList<>();
        for (Room room : ring) {
            for (Door door : doorsOf.get(room.id())) {
                Room next = beyond(door, room);
                if (next.level() == room.level() && depth[next.id()] == UNREACHED) {
                    depth[next.id()] = depth[room.id()] + 1;
                    further.add(next);
                }
            }
        }
        return further;
    }

    private void keyPlaces() {
        Map<Integer, Room> peaks = peakByLevel(rooms);
        for (Room room : rooms) {
            Room peak = peaks.getOrDefault(room.level(), room);
            if (room.role() == Role.KEY && room.intensity() < peak.intensity()) {
                report(Kind.KEY_PLACE, room, "is less intense than room " + peak.id());
            }
        }
    }

    private static Map<Integer, Room> peakByLevel(List<Room> among) {
        Map<Integer, Room> peaks = new LinkedHashMap<>();
        for (Room room : among) {
            peaks.merge(room.level(), room, (a, b) -> b.intensity() > a.intensity() ? b : a);
        }
        return peaks;
    }

    private void bonusPlaces() {
        if (rooms.stream().anyMatch(room -> room.role() == Role.NORMAL && isDeadEnd(room))) {
            for (Room room : rooms) {
                if (room.role() == Role.BONUS && !isDeadEnd(room)) {
                    report(Kind.BONUS_PLACE, room, "is no dead end, though one is free");
                }
            }
        }
    }

    private boolean isDeadEnd(Room room) {
        return doorsOf.get(room.id()).size() == 1;
    }

    private static boolean isFinal(Room room) {
        return room.role() == Role.BOSS || room.role() == Role.END;
    }

    private Room beyond(Door door, Room from) {
        return rooms.get(door.a() == from.id() ? door.b() : door.a());
    }

    private void report(Kind kind, Room room, String fault) {
        found.add(new Violation(kind, room.role() + " room " + room.id() + " " + fault));
    }

    private void report(Kind kind, Door door, String fault) {
        found.add(new Violation(kind, "the door from room " + door.a() + " to room " + door.b() + " " + fault));
    }

    /** A flood that waits at each lock until it is given the key. */
    private final class Walk {
        final boolean[] seen = new boolean[rooms.size()];
        final Deque<Room> entered = new ArrayDeque<>();
        private final Set<Integer> held = new LinkedHashSet<>();
        private final Map<Integer, List<Room>> behindLock = new LinkedHashMap<>();

        Walk(Room start) {
            enter(start);
        }

        Room next() {
            Room room = entered.remove();
            for (Door door : doorsOf.get(room.id())) {
                if (!door.isLocked() || held.contains(door.key())) {
                    enter(beyond(door, room));
                } else {
                    behindLock
                            .computeIfAbsent(door.key(), key -> new ArrayList<>())
                            .add(beyond(door, room));
                }
            }
            return room;
        }

        void take(int key) {
            if (held.add(key)) {
                behindLock.getOrDefault(key, List.of()).forEach(this::enter);
            }
        }

        private void enter(Room room) {
            if (!seen[room.id()]) {
                seen[room.id()] = true;
                entered.add(room);
            }
        }
    }
}
