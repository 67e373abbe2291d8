package dev.tickwork.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.state.Entity;
import dev.tickwork.state.Mix;
import java.util.Arrays;

/**
 * Random draws for one purpose. A draw is a function of seed, tick, entity, purpose and how many such draws came
 * before it in the tick. So there is no generator to save, and a draw added to one feature shifts no other.
 */
public final class Dice {
    private final World world;
    private final long purpose;

    /** For each slot: the moment of its last draw, above the count of draws in that moment. */
    private long[] drawn = {};

    Dice(World world, String purpose) {
        this.world = world;
        this.purpose = Mix.of(purpose);
    }

    /** 64 random bits for an entity; use {@link Entity#WORLD} for a draw that is nobody's. */
    public long bits(int slot) {
        if (slot >= drawn.length) {
            drawn = Arrays.copyOf(drawn, slot + slot / 2 + 1);
        }
        long firstDraw = world.runner().moment() << 24;
        long draw = Math.max(drawn[slot], firstDraw);
        drawn[slot] = draw + 1;
        long stream = Mix.of(
                Mix.of(world.seed(), purpose),
                world.tick() + ((long) world.runner().interludes() << 40));
        return Mix.of(Mix.of(stream, world.store().handle(slot)), draw - firstDraw);
    }

    /** From 0, included, to 1, excluded. */
    public float fraction(int slot) {
        return (bits(slot) >>> 40) * 0x1p-24f;
    }

    /** From min to max. */
    public float between(int slot, float min, float max) {
        return min + fraction(slot) * (max - min);
    }

    /** From min to max, both included. */
    public int roll(int slot, int min, int max) {
        checkArgument(min <= max, "min must not be above max, got %s and %s", min, max);
        return (int) (min + (bits(slot) >>> 1) % ((long) max - min + 1));
    }

    public boolean chance(int slot, float probability) {
        return fraction(slot) < probability;
    }

    /** An index below {@code count}, in proportion to its weight; -1 if no weight is above 0. */
    public int pick(int slot, float[] weights, int count) {
        float total = 0;
        for (int i = 0; i < count; i++) {
            total += Math.max(0, weights[i]);
        }
        float left = fraction(slot) * total;
        int picked = -1;
        for (int i = 0; i < count && left >= 0; i++) {
            if (weights[i] > 0) {
                picked = i;
                left -= weights[i];
            }
        }
        return picked;
    }
}
