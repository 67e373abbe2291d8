package dev.tickwork.bench;

import dev.tickwork.Scenario;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.grid.Grid;
import java.util.Random;
import java.util.function.ObjDoubleConsumer;

/** The inputs of an arena player who never rests: it runs in curves at full speed, and sweeps its aim round. */
final class Sprinter {
    static final int SIDE = 256;
    private static final int MARGIN = 8;

    private final Random random;
    private final boolean fights;
    private double course;
    private double curve;
    private double aim;
    private double sweep;
    private boolean isFiring;
    private int ticksToChange;

    Sprinter(long seed, boolean fights) {
        this.fights = fights;
        random = new Random(seed);
        course = random.nextDouble(2 * Math.PI);
    }

    /** The arena with no walls to slow anyone. */
    static Scenario openArena() {
        return Arena.builder().map(new Grid(SIDE, SIDE, (x, y) -> true)).build();
    }

    double aim() {
        return aim;
    }

    /** Gives one tick's inputs, by name, for a player who stands at a point. */
    void tick(float x, float y, ObjDoubleConsumer<String> input) {
        if (--ticksToChange < 0) {
            ticksToChange = random.nextInt(Arena.TICK_RATE / 2, Arena.TICK_RATE * 3 / 2);
            curve = random.nextDouble(-Math.PI, Math.PI) / Arena.TICK_RATE;
            sweep = random.nextDouble(90, 360) * (random.nextBoolean() ? 1 : -1) / Arena.TICK_RATE;
            isFiring = fights && !isFiring;
        }
        boolean isNearEdge = Math.min(x, y) < MARGIN || Math.max(x, y) > SIDE - MARGIN;
        course = isNearEdge ? Math.atan2(SIDE / 2.0 - y, SIDE / 2.0 - x) : course + curve;
        aim = (aim + sweep + 360) % 360;
        // Out to the stick's square rim, so that rounding its axes cannot leave it short of full speed.
        double rim = Math.max(Math.abs(Math.cos(course)), Math.abs(Math.sin(course)));
        input.accept("moveX", Math.cos(course) / rim);
        input.accept("moveY", Math.sin(course) / rim);
        input.accept("aim", aim);
        input.accept("fire", isFiring ? 1 : 0);
    }
}
