package dev.tickwork.bench;

import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;

/**
 * How well one side's agents crossed a plaza. An agent's overlap is its deepest with any other, in radii.
 *
 * @param worstOverlap of any agent after any tick
 * @param meanOverlap over all agents and ticks
 * @param arrived the share of agents that came near their goals in time
 */
record Crossing(double worstOverlap, double meanOverlap, double arrived) {
    /** In cells. */
    private static final float NEAR_GOAL = 0.5f;

    static Crossing watch(Plaza plaza, Walkers walkers, int ticks) {
        int count = plaza.goals().size();
        float[] xs = new float[count];
        float[] ys = new float[count];
        BitSet arrived = new BitSet();
        DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();
        for (int tick = 0; tick < ticks; tick++) {
            walkers.step();
            for (int agent = 0; agent < count; agent++) {
                Point position = walkers.position(agent);
                Point goal = plaza.goals().get(agent);
                xs[agent] = position.x();
                ys[agent] = position.y();
                if (Space.length(goal.x() - position.x(), goal.y() - position.y()) <= NEAR_GOAL) {
                    arrived.set(agent);
                }
            }
            for (int agent = 0; agent < count; agent++) {
                overlaps.accept(overlap(agent, xs, ys));
            }
        }
        return new Crossing(overlaps.getMax(), overlaps.getAverage(), (double) arrived.cardinality() / count);
    }

    /** A line of results with the figures of both sides, and a fault for each in which this side is the worse. */
    Comparison against(Crossing peer, Comparison speed) {
        return speed.withBoth("WorstOverlap", worstOverlap, peer.worstOverlap)
                .withBoth("MeanOverlap", meanOverlap, peer.meanOverlap)
                .withBoth("Arrived", arrived, peer.arrived)
                .require(worstOverlap <= peer.worstOverlap, "our worst overlap is deeper than the peer's")
                .require(meanOverlap <= peer.meanOverlap, "our mean overlap is deeper than the peer's")
                .require(arrived >= peer.arrived, "fewer of our agents arrive than of the peer's");
    }

    /** Tries every other agent, so that the judge relies on neither side's neighbour index. */
    private static double overlap(int agent, float[] xs, float[] ys) {
        float leastSquared = Float.MAX_VALUE;
        for (int other = 0; other < xs.length; other++) {
            float dx = xs[other] - xs[agent];
            float dy = ys[other] - ys[agent];
            float squared = dx * dx + dy * dy;
            if (squared < leastSquared && other != agent) {
                leastSquared = squared;
            }
        }
        return Math.max(0, 2 - Math.sqrt(leastSquared) / Plaza.RADIUS);
    }
}
