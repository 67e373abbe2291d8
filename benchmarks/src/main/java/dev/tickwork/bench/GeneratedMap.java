package dev.tickwork.bench;

import dev.tickwork.grid.Grid;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/** Maps of several kinds, for a run with no files. Each is the same every time. */
enum GeneratedMap {
    /** Open ground with scattered buildings. */
    TOWN {
        @Override
        Grid generate(Random random) {
            boolean[][] built = new boolean[SIDE][SIDE];
            for (int building = 0; building < 150; building++) {
                int x = random.nextInt(SIDE - 40);
                int y = random.nextInt(SIDE - 40);
                int width = random.nextInt(8, 40);
                for (int row = y + random.nextInt(8, 40); row > y; row--) {
                    Arrays.fill(built[row], x, x + width, true);
                }
            }
            return new Grid(SIDE, SIDE, (x, y) -> !built[y][x]);
        }
    },

    /** Square rooms, with a door one cell wide in most of their walls. */
    ROOMS {
        @Override
        Grid generate(Random random) {
            int room = 32;
            int rooms = SIDE / room;
            // A door that falls beyond its wall leaves the wall shut.
            int[] doors = random.ints(2L * rooms * rooms, 1, room * 5 / 4).toArray();
            return new Grid(SIDE, SIDE, (x, y) -> {
                int north = 2 * (y / room * rooms + x / room);
                return (y % room != 0 || x % room == doors[north]) && (x % room != 0 || y % room == doors[north + 1]);
            });
        }
    },

    /** Wide corridors with one way between any two places: each square opens either north or west. */
    MAZE {
        @Override
        Grid generate(Random random) {
            int square = 16;
            Grid opensNorth =
                    new Grid(SIDE / square, SIDE / square, (x, y) -> x == 0 || (y > 0 && random.nextBoolean()));
            return new Grid(
                    SIDE,
                    SIDE,
                    (x, y) -> (opensNorth.isOpen(x / square, y / square) ? x : y) % square != 0
                            && (x % square != 0 || y % square != 0));
        }
    },

    /** Noise, smoothed into caverns with ragged walls. */
    CAVES {
        @Override
        Grid generate(Random random) {
            Grid cave = new Grid(SIDE, SIDE, (x, y) -> random.nextInt(100) < 52);
            for (int pass = 0; pass < 4; pass++) {
                Grid rough = cave;
                cave = new Grid(SIDE, SIDE, (x, y) -> isMostlyOpenAround(rough, x, y));
            }
            return cave;
        }
    },

    /** One cell in ten is a wall: the worst case for jumping. */
    RUBBLE {
        @Override
        Grid generate(Random random) {
            return new Grid(SIDE, SIDE, (x, y) -> random.nextInt(10) > 0);
        }
    };

    private static final int SIDE = 512;

    abstract Grid generate(Random random);

    Grid generate() {
        return generate(new Random(1));
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static boolean isMostlyOpenAround(Grid grid, int x, int y) {
        int open = 0;
        for (int dy = -3; dy <= 3; dy++) {
            for (int dx = -3; dx <= 3; dx++) {
                open += grid.isOpen(x + dx, y + dy) ? 1 : 0;
            }
        }
        return open > 7 * 7 / 2;
    }
}
