package dev.tickwork.smartobjects;

import java.util.Map;

/**
 * What one offer is worth to an agent, term by term.
 *
 * @param needs by need: the fall in discomfort, weighted by the agent's personality and memories
 * @param base the interaction's own {@code score}
 * @param discount for the straight distance
 * @param isCritical whether it raises a critical need, which puts it before all that do not
 */
public record Score(
        long object,
        String interaction,
        Map<String, Float> needs,
        float base,
        float personality,
        float memory,
        float discount,
        float total,
        boolean isCritical) {}
