package dev.tickwork.motion;

import dev.tickwork.grid.Grid;

/**
 * How an agent flocks with others of its prefab (Reynolds, 1987). Weights are at least 0, and 1 suits most flocks.
 *
 * @param radius within which it heeds the others, in cells; above 0
 * @param separation away from those that are close
 * @param alignment toward their mean heading
 * @param cohesion toward their centre
 */
public record Flock(float radius, float separation, float alignment, float cohesion) {
    public static final Flock DEFAULT = new Flock(4, 1, 1, 1);

    public Flock {
        if (!(radius > 0
                && radius <= Grid.MAX_SIDE
                && isWeight(separation)
                && isWeight(alignment)
                && isWeight(cohesion))) {
            throw new IllegalArgumentException("a flock needs a radius above 0 and weights from 0 to 1000");
        }
    }

    private static boolean isWeight(float weight) {
        return weight >= 0 && weight <= 1000;
    }
}
