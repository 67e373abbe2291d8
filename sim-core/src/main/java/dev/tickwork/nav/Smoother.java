package dev.tickwork.nav;

import dev.tickwork.grid.Discs;
import java.util.BitSet;

/**
 * Pulls a route taut. From each point it takes the furthest shortcut that it finds, by doubling and then halving the
 * reach, so a stretch of n cells takes about n log n steps. The first pass joins only turns; two more, one each way,
 * may also end a shortcut part of the way along a leg.
 */
final class Smoother {
    /** The relative difference between two costs that is put down to rounding. */
    private static final double ROUNDING = 1e-9;

    private final Mesh mesh;
    private final float radius;

    Smoother(Mesh mesh, float radius) {
        this.mesh = mesh;
        // Shortcuts leave half the tolerance unused, for the rounding of points along them.
        this.radius = radius + Discs.TOLERANCE / 2;
    }

    Route smooth(Trail rough) {
        Trail taut = pull(rough, Double.POSITIVE_INFINITY);
        for (int pass = 0; pass < 2; pass++) {
            taut.reverse();
            taut = pull(taut, 1);
        }
        double before = rough.cost(mesh);
        double after = taut.cost(mesh);
        return after <= before * (1 + ROUNDING) ? taut.toRoute(Math.min(before, after)) : rough.toRoute(before);
    }

    private Trail pull(Trail trail, double spacing) {
        if (trail.size() <= 2) {
            return trail;
        }
        Trail taut = new Trail();
        for (int first = 0; first < trail.size(); ) {
            int last = first;
            while (last + 1 < trail.size() && trail.toll(last + 1) == Route.WALKED) {
                last++;
            }
            taut.add(trail.x(first), trail.y(first), trail.toll(first));
            new Stretch(trail, first, last, spacing).pullInto(taut);
            first = last + 1;
        }
        return taut;
    }

    /** A part of a trail with no link in it, as the stations at which a shortcut may end. */
    private final class Stretch {
        private final Trail stations = new Trail();
        private final BitSet isTurn = new BitSet();
        private final double[] costSoFar;

        Stretch(Trail trail, int first, int last, double spacing) {
            stations.add(trail.x(first), trail.y(first), Route.WALKED);
            for (int point = first + 1; point <= last; point++) {
                double dx = (double) trail.x(point) - trail.x(point - 1);
                double dy = (double) trail.y(point) - trail.y(point - 1);
                int pieces = (int) (Math.max(Math.abs(dx), Math.abs(dy)) / spacing);
                for (int piece = 1; piece < pieces; piece++) {
                    stations.add(
                            (float) (trail.x(point - 1) + dx * piece / pieces),
                            (float) (trail.y(point - 1) + dy * piece / pieces),
                            Route.WALKED);
                }
                isTurn.set(stations.size());
                stations.add(trail.x(point), trail.y(point), Route.WALKED);
            }
            costSoFar = new double[stations.size()];
            for (int station = 1; station < costSoFar.length; station++) {
                costSoFar[station] = costSoFar[station - 1] + stations.legCost(mesh, station);
            }
        }

        void pullInto(Trail taut) {
            for (int from = 0; from < stations.size() - 1; ) {
                from = furthest(from);
                taut.add(stations.x(from), stations.y(from), Route.WALKED);
            }
        }

        private int furthest(int from) {
            int good = isTurn.nextSetBit(from + 1);
            int bad = stations.size();
            for (int reach = 1; bad - good > 1; reach = Math.min(2 * reach, bad)) {
                int to = bad == stations.size() ? Math.min(good + reach, bad - 1) : (good + bad) >>> 1;
                if (isShortcut(from, to)) {
                    good = to;
                } else {
                    bad = to;
                }
            }
            return good;
        }

        private boolean isShortcut(int from, int to) {
            float fromX = stations.x(from);
            float fromY = stations.y(from);
            float toX = stations.x(to);
            float toY = stations.y(to);
            return Lines.shortcutCost(mesh, fromX, fromY, toX, toY)
                            <= (costSoFar[to] - costSoFar[from]) * (1 + ROUNDING)
                    && Discs.canSlide(mesh.isFree, fromX, fromY, toX, toY, radius);
        }
    }
}
