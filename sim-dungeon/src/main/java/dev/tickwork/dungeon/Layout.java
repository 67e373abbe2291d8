package dev.tickwork.dungeon;

import java.util.List;

/** Rooms on a grid, and the doors between them, with nothing in the rooms yet. Immutable. */
public record Layout(List<Room> rooms, List<Door> doors) {
    public Layout {
        rooms = List.copyOf(rooms);
        doors = List.copyOf(doors);
    }

    /** The width of the grid of rooms. */
    public int columns() {
        int columns = 0;
        for (Room room : rooms) {
            columns = Math.max(columns, room.x() + 1);
        }
        return columns;
    }

    /** The height of the grid of rooms. */
    public int rows() {
        int rows = 0;
        for (Room room : rooms) {
            rows = Math.max(rows, room.y() + 1);
        }
        return rows;
    }

    /** The first room with a role. */
    public Room first(Role role) {
        return rooms.stream()
                .filter(room -> room.role() == role)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no " + role + " room"));
    }

    /** By room: the {@link Side#bit}s of the sides on which it has doors. */
    public byte[] doorSides() {
        byte[] sides = new byte[rooms.size()];
        for (Door door : doors) {
            sides[door.a()] |= (byte) side(door.a(), door.b()).bit;
            sides[door.b()] |= (byte) side(door.b(), door.a()).bit;
        }
        return sides;
    }

    /** The side of one room on which its neighbour lies. */
    public Side side(int room, int neighbour) {
        int dx = rooms.get(neighbour).x() - rooms.get(room).x();
        return dx > 0
                ? Side.EAST
                : dx < 0
                        ? Side.WEST
                        : rooms.get(neighbour).y() > rooms.get(room).y() ? Side.SOUTH : Side.NORTH;
    }
}
