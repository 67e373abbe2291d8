package dev.tickwork.cli;

import dev.tickwork.Save;
import dev.tickwork.Simulation;
import dev.tickwork.tools.inspector.Gif;
import dev.tickwork.tools.inspector.Pictures;
import dev.tickwork.world.SimulationException;
import dev.tickwork.world.World;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A whole run as a GIF, thinned to a modest size. With no file, it does nothing. */
final class Film implements AutoCloseable {
    private static final int MOST_FRAMES = 200;
    private static final int WIDTH = 640;
    private static final float LEAST_SECONDS = 0.02f;
    private static final float MOST_SECONDS = 0.1f;

    private final Simulation sim;
    private final long ticksPerFrame;
    private final @Nullable Gif gif;
    private long shown;

    Film(Simulation sim, @Nullable Path file, long ticks) {
        this.sim = sim;
        ticksPerFrame = Math.max(0, ticks - 1) / (MOST_FRAMES - 1) + 1;
        float seconds = (float) ticksPerFrame / sim.get(World.class).tickRate();
        shown = sim.tick();
        gif = file == null
                ? null
                : Pictures.of(sim).width(WIDTH).gif(file, Math.max(LEAST_SECONDS, Math.min(MOST_SECONDS, seconds)));
    }

    /** Plays a copy of the game, to learn how many of so many ticks it lasts. */
    static long lengthOf(Simulation sim, long mostTicks) {
        Simulation copy = sim.scenario().resume(Save.of(sim));
        try {
            copy.step(mostTicks);
        } catch (SimulationException crash) {
            // The game itself will get as far, and tell of it.
        }
        return copy.tick() - sim.tick();
    }

    void afterTick() {
        if (gif != null && sim.tick() - shown >= ticksPerFrame) {
            shown = sim.tick();
            gif.frame();
        }
    }

    @Override
    public void close() {
        try (Gif ending = gif) {
            if (ending != null
                    && sim.tick() > shown
                    && sim.get(World.class).runner().isWhole()) {
                ending.frame();
            }
        }
    }
}
