package dev.tickwork.bench;

import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import java.util.Arrays;
import java.util.Random;

/** Maps whose open cells cost whole numbers from 1 up. Each is the same every time. */
enum WeightedMap {
    /** Cheap roads across a town of dearer ground. */
    ROADS(GeneratedMap.TOWN) {
        @Override
        int cost(int x, int y, double[][] noise) {
            return x % 48 < 2 || y % 48 < 2 ? 1 : 3;
        }
    },

    /** Plain ground with large patches of marsh. */
    MARSH(GeneratedMap.RUBBLE) {
        @Override
        int cost(int x, int y, double[][] noise) {
            return rolling(noise, x, y) > 0.6 ? 5 : 1;
        }
    },

    /** Caves whose floor gets gradually rougher and smoother. */
    SLOPES(GeneratedMap.CAVES) {
        @Override
        int cost(int x, int y, double[][] noise) {
            return 1 + (int) (6 * rolling(noise, x, y));
        }
    },

    /** Rooms in which every cell has a cost of its own. */
    CLUTTER(GeneratedMap.ROOMS) {
        @Override
        int cost(int x, int y, double[][] noise) {
            return 1 + (int) (4 * noise[y][x]);
        }
    };

    private static final int WAVELENGTH = 32;

    private final GeneratedMap walls;

    WeightedMap(GeneratedMap walls) {
        this.walls = walls;
    }

    abstract int cost(int x, int y, double[][] noise);

    Grid generate() {
        Grid plain = walls.generate();
        Random random = new Random(2);
        double[][] noise = new double[plain.height()][];
        Arrays.setAll(noise, y -> random.doubles(plain.width()).toArray());
        return Grid.of(
                plain.width(),
                plain.height(),
                (x, y) -> plain.isOpen(x, y) ? Cell.costing(cost(x, y, noise)) : Cell.WALL);
    }

    /** The noise, magnified and blended between its samples. */
    private static double rolling(double[][] noise, int x, int y) {
        double[] above = noise[y / WAVELENGTH];
        double[] below = noise[y / WAVELENGTH + 1];
        int column = x / WAVELENGTH;
        return blend(blend(above[column], above[column + 1], x), blend(below[column], below[column + 1], x), y);
    }

    private static double blend(double from, double to, int coordinate) {
        return from + (to - from) * (coordinate % WAVELENGTH) / WAVELENGTH;
    }
}
