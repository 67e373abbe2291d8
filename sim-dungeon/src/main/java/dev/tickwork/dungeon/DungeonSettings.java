package dev.tickwork.dungeon;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.tickwork.content.Decimals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a dungeon is to be like. Immutable, and only settings that can be met for every seed can be built. */
public final class DungeonSettings {
    public static final int MAX_ROOMS = 1_000_000;
    public static final int MIN_ROOM_SIDE = 3;
    public static final int MAX_ROOM_SIDE = 64;

    /** The most cells in all rooms together. */
    public static final int MAX_CELLS = 1 << 26;

    /** The boss's room and the end room. */
    private static final int FINAL_ROOMS = 2;

    private final int rooms;
    private final List<Integer> roomsPerLevel;
    private final int bonusRooms;
    private final double loopChance;
    private final int roomWidth;
    private final int roomHeight;
    private final int maxColumns;
    private final int maxRows;

    private DungeonSettings(Builder builder, List<Integer> roomsPerLevel, int bonusRooms) {
        this.rooms = builder.rooms;
        this.roomsPerLevel = roomsPerLevel;
        this.bonusRooms = bonusRooms;
        this.loopChance = builder.loopChance;
        this.roomWidth = builder.roomWidth;
        this.roomHeight = builder.roomHeight;
        this.maxColumns = builder.maxColumns;
        this.maxRows = builder.maxRows;
    }

    /** Starts from 25 rooms of 5x5 cells and 3 keys. */
    public static Builder builder() {
        return new Builder();
    }

    public int rooms() {
        return rooms;
    }

    public int keys() {
        return roomsPerLevel.size();
    }

    /** For the levels before the boss's. */
    public List<Integer> roomsPerLevel() {
        return roomsPerLevel;
    }

    public int bonusRooms() {
        return bonusRooms;
    }

    public double loopChance() {
        return loopChance;
    }

    public int roomWidth() {
        return roomWidth;
    }

    public int roomHeight() {
        return roomHeight;
    }

    /** {@code Integer.MAX_VALUE} if there are no bounds. */
    public int maxColumns() {
        return maxColumns;
    }

    /** {@code Integer.MAX_VALUE} if there are no bounds. */
    public int maxRows() {
        return maxRows;
    }

    @Override
    public String toString() {
        return rooms + " rooms of " + roomWidth + "x" + roomHeight + ", levels of " + roomsPerLevel + ", " + bonusRooms
                + " bonus, loop chance " + Decimals.format(loopChance)
                + (Math.min(maxColumns, maxRows) == Integer.MAX_VALUE ? "" : ", within " + maxColumns + "x" + maxRows);
    }

    /** Collects settings, which {@link #build} checks. */
    public static final class Builder {
        private int rooms = 25;
        private int keys = 3;
        private @Nullable List<Integer> roomsPerLevel;
        private @Nullable Integer bonusRooms;
        private double loopChance = 0.15;
        private int roomWidth = 5;
        private int roomHeight = 5;
        private int maxColumns = Integer.MAX_VALUE;
        private int maxRows = Integer.MAX_VALUE;

        private Builder() {}

        /** The exact number, of all roles: at least the keys, the bonus rooms and 3 more. */
        public Builder rooms(int count) {
            rooms = count;
            return this;
        }

        /** At least 1. Key i lies in level i and opens level i + 1; the last opens the boss's room. */
        public Builder keys(int count) {
            keys = count;
            return this;
        }

        /** A count for each level that holds a key, adding up to all rooms but 2. By default they are even. */
        public Builder roomsPerLevel(int... counts) {
            roomsPerLevel = List.copyOf(Ints.asList(counts));
            return this;
        }

        /** By default one room in ten, as far as there are rooms to spare. */
        public Builder bonusRooms(int count) {
            bonusRooms = count;
            return this;
        }

        /** The chance, 0 to 1, that two rooms of one level that lie side by side get a door that they do not need. */
        public Builder loopChance(double chance) {
            loopChance = chance;
            return this;
        }

        /** In cells, 3 to 64 a side, without walls. */
        public Builder roomSize(int width, int height) {
            roomWidth = width;
            roomHeight = height;
            return this;
        }

        /** The most columns and rows of rooms. They may be filled to the last place. */
        public Builder bounds(int columns, int rows) {
            maxColumns = columns;
            maxRows = rows;
            return this;
        }

        /**
         * Checks the settings.
         *
         * @throws IllegalArgumentException naming the nearest settings that can be met
         */
        public DungeonSettings build() {
            within("keys", keys, 1, MAX_ROOMS - 3);
            within("the room width", roomWidth, MIN_ROOM_SIDE, MAX_ROOM_SIDE);
            within("the room height", roomHeight, MIN_ROOM_SIDE, MAX_ROOM_SIDE);
            within("the bounds' columns", maxColumns, 1, Integer.MAX_VALUE);
            within("the bounds' rows", maxRows, 1, Integer.MAX_VALUE);
            within("bonus rooms", bonusAskedFor(), 0, MAX_ROOMS - 4);
            checkArgument(
                    loopChance >= 0 && loopChance <= 1,
                    "the loop chance must be from 0 to 1; the nearest is %s",
                    loopChance > 1 ? 1 : 0);
            int most = Math.min(MAX_ROOMS, MAX_CELLS / (roomWidth * roomHeight));
            checkAnyCountWillDo(most);
            checkArgument(
                    rooms <= most,
                    "%s rooms of this size are above the limit; the nearest is %s rooms",
                    rooms,
                    Math.min(most, (long) maxColumns * maxRows));
            checkEnoughRooms();
            checkBounds();
            int spare = rooms - keys - FINAL_ROOMS - 1;
            return new DungeonSettings(this, levels(), bonusRooms == null ? Math.min(spare, rooms / 10) : bonusRooms);
        }

        private int bonusAskedFor() {
            return bonusRooms == null ? 0 : bonusRooms;
        }

        /** One each for the start, the keys, the bonuses, the boss and the end. */
        private int leastRooms() {
            return 1 + keys + bonusAskedFor() + FINAL_ROOMS;
        }

        /** Where another count of rooms alone would break a further limit, names settings that keep them all. */
        private void checkAnyCountWillDo(int most) {
            int least = leastRooms();
            checkArgument(
                    least <= most,
                    "these keys and bonus rooms take %s rooms, which at this size is above the limit; the nearest is %s rooms with %s keys, no bonus rooms and no bounds",
                    least,
                    most,
                    Math.min(keys, most - FINAL_ROOMS - 1));
            int nearest = Math.max(least, Math.min(most, rooms));
            checkArgument(
                    rooms == nearest || least <= (long) maxColumns * maxRows,
                    "%s rooms will not do, and the bounds are too small for any that would; the nearest is %s rooms in bounds of %sx%s",
                    rooms,
                    nearest,
                    (nearest - 1) / maxRows + 1,
                    maxRows);
        }

        private void checkEnoughRooms() {
            int bonus = bonusAskedFor();
            int least = leastRooms();
            if (rooms < least) {
                int missing = least - Math.max(0, rooms);
                String or = (missing < keys ? ", or " + (keys - missing) + " keys" : "")
                        + (missing <= bonus ? ", or " + (bonus - missing) + " bonus rooms" : "");
                throw new IllegalArgumentException(rooms + " rooms are too few for a start, a boss, an end, " + keys
                        + " keys and " + bonus + " bonus rooms; the nearest is " + least + " rooms" + or);
            }
        }

        private void checkBounds() {
            long places = (long) maxColumns * maxRows;
            if (rooms > places) {
                int wider = (rooms - 1) / maxRows + 1;
                boolean fewerWillDo = places >= leastRooms();
                throw new IllegalArgumentException(
                        rooms + " rooms do not fit in " + maxColumns + "x" + maxRows + "; the nearest is bounds of "
                                + wider + "x" + maxRows + (fewerWillDo ? ", or " + places + " rooms" : ""));
            }
        }

        private List<Integer> levels() {
            int ordinary = rooms - FINAL_ROOMS;
            List<Integer> even = IntStream.range(0, keys)
                    .mapToObj(level -> ordinary / keys + (level < ordinary % keys ? 1 : 0))
                    .collect(ImmutableList.toImmutableList());
            List<Integer> given = roomsPerLevel;
            if (given == null) {
                return even;
            }
            boolean fits = given.size() == keys
                    && given.get(0) >= 2
                    && Collections.min(given) >= 1
                    && given.stream().mapToLong(count -> count).sum() == ordinary;
            checkArgument(
                    fits,
                    "rooms per level must be %s counts that add up to %s, the first at least 2 and the others at least 1, got %s; the nearest is %s",
                    keys,
                    ordinary,
                    given,
                    fits ? given : nearest(given, ordinary));
            return given;
        }

        /** Keeps each count as far as what the others need allows; the last takes what is left. */
        private List<Integer> nearest(List<Integer> given, int ordinary) {
            List<Integer> counts = new ArrayList<>();
            int left = ordinary;
            for (int level = 0; level < keys; level++) {
                int wanted = level == keys - 1 ? left : level < given.size() ? given.get(level) : 1;
                int count = Math.max(level == 0 ? 2 : 1, Math.min(wanted, left - (keys - 1 - level)));
                counts.add(count);
                left -= count;
            }
            return counts;
        }

        private static void within(String what, int value, int least, int most) {
            checkArgument(
                    value >= least && value <= most,
                    "%s cannot be %s; the nearest is %s",
                    what,
                    value,
                    value < least ? least : most);
        }
    }
}
