package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.Simulation;
import java.util.function.BooleanSupplier;

/** Whether and how fast the game runs. */
final class Pace {
    /** Of a frame, the most that goes to ticks beyond real time, so that the game and the page keep drawing. */
    private static final long NANOS_TO_HURRY = 12_000_000;

    boolean isPaused;

    /** Such a pause is the game's own wish, so it does not end when the viewer goes. */
    private boolean isAtBreakpoint;

    /** 0 while the game keeps its own pace. */
    double speed;

    /** The speed that the game asked for, to go back to when the viewer goes. */
    double gamesSpeed;

    private long breakpoint = Long.MAX_VALUE;
    private double extraTicks;
    private long nextDue;

    void setSpeed(double times) {
        checkArgument(times >= 0.01, "a speed is at least 0.01, got %s", times);
        speed = times;
        nextDue = System.nanoTime();
    }

    void pauseAt(long tick) {
        breakpoint = tick;
    }

    void pause(boolean paused) {
        isPaused = paused;
        isAtBreakpoint = false;
    }

    void forgetViewer() {
        speed = gamesSpeed;
        isPaused &= isAtBreakpoint;
    }

    /** Whether the game is left as it would run with no inspector. */
    boolean isIdle() {
        return !isPaused && speed == 0 && breakpoint == Long.MAX_VALUE;
    }

    void stopIfAt(long tick) {
        if (tick >= breakpoint) {
            breakpoint = Long.MAX_VALUE;
            isPaused = true;
            isAtBreakpoint = true;
        }
    }

    /** For a game that calls {@code step}: the nanoseconds until its next tick may run. At 0 or below, that is booked. */
    long untilDue(long now, int tickRate) {
        if (speed == 0 || speed == Double.POSITIVE_INFINITY) {
            return 0;
        }
        long wait = nextDue - now;
        if (wait <= 0) {
            nextDue = now - Math.min(-wait, NANOS_TO_HURRY) + (long) (1e9 / tickRate / speed);
        }
        return wait;
    }

    /**
     * For a game that has frames: runs the ticks beyond real time, and returns those that are left to the frame.
     *
     * @param step runs a tick, unless the game has ended
     */
    double frame(double ticks, Simulation sim, BooleanSupplier step) {
        stopIfAt(sim.tick());
        extraTicks = speed == Double.POSITIVE_INFINITY ? speed : extraTicks + Math.max(0, speed - 1) * ticks;
        long start = System.nanoTime();
        while (extraTicks >= 1 && !isPaused && System.nanoTime() - start < NANOS_TO_HURRY && step.getAsBoolean()) {
            extraTicks--;
            stopIfAt(sim.tick());
        }
        extraTicks = extraTicks >= 1 ? 0 : extraTicks;
        return isPaused
                ? 0
                : Math.min(ticks * (speed == 0 ? 1 : Math.min(1, speed)), (double) (breakpoint - sim.tick()));
    }
}
