package dev.tickwork.nav;

import dev.tickwork.grid.Discs;

/**
 * Pulls a route taut. From each point it takes the furthest shortcut that it finds, by doubling and then halving the
 * reach, so a stretch of n cells takes about n log n steps. The first pass joins only turns; two more, one each way,
 * may also end a shortcut part of the way along a leg.
 *
 * <p>Holds the scratch memory of one route at a time.
 */
final class Smoother {
    /** The relative difference between two costs that is put down to rounding. */
    private static final double ROUNDING = 1e-9;

    private final Trail oneWay = new Trail();
    private final Trail otherWay = new Trail();

    /** The points at which a shortcut may end, along one stretch: a part of a trail with no link in it. */
    private final Trail stations = new Trail();

    /** Which of the stations are turns, in order. */
    private int[] turns = new int[16];

    private double[] costSoFar = new double[16];

    Route smooth(Mesh mesh, float radius, Trail rough) {
        // Shortcuts leave half the tolerance unused, for the rounding of points along them.
        float wider = radius + Discs.TOLERANCE / 2;
        Trail taut = rough;
        for (int pass = 0; pass < 3 && taut.size() > 2; pass++) {
            taut = pull(mesh, wider, taut, pass);
        }
        double before = rough.cost(mesh);
        double after = taut.cost(mesh);
        return after <= before * (1 + ROUNDING) ? taut.toRoute(Math.min(before, after)) : rough.toRoute(before);
    }

    /** The second pass works from the goal back. Each leaves its result the right way round. */
    private Trail pull(Mesh mesh, float radius, Trail trail, int pass) {
        boolean isBackward = pass == 1;
        Trail taut = isBackward ? otherWay : oneWay;
        taut.clear();
        if (isBackward) {
            trail.reverse();
        }
        for (int first = 0; first < trail.size(); ) {
            int last = first;
            while (last + 1 < trail.size() && trail.toll(last + 1) == Route.WALKED) {
                last++;
            }
            taut.add(trail.x(first), trail.y(first), trail.toll(first));
            placeStations(trail, first, last, pass > 0);
            pullStretch(mesh, radius, taut);
            first = last + 1;
        }
        if (isBackward) {
            taut.reverse();
        }
        return taut;
    }

    private void placeStations(Trail trail, int first, int last, boolean everyCell) {
        if (turns.length < trail.size()) {
            turns = new int[2 * trail.size()];
        }
        stations.clear();
        stations.add(trail.x(first), trail.y(first), Route.WALKED);
        for (int point = first + 1; point <= last; point++) {
            double x = trail.x(point - 1);
            double y = trail.y(point - 1);
            double dx = trail.x(point) - x;
            double dy = trail.y(point) - y;
            int pieces = everyCell ? Math.max((int) Math.abs(dx), (int) Math.abs(dy)) : 1;
            for (int piece = 1; piece < pieces; piece++) {
                stations.add((float) (x + dx * piece / pieces), (float) (y + dy * piece / pieces), Route.WALKED);
            }
            turns[point - first - 1] = stations.size();
            stations.add(trail.x(point), trail.y(point), Route.WALKED);
        }
    }

    private void pullStretch(Mesh mesh, float radius, Trail taut) {
        if (mayCostMore(mesh)) {
            priceStations(mesh);
        }
        for (int from = 0, turn = 0; from < stations.size() - 1; ) {
            while (turns[turn] <= from) {
                turn++;
            }
            from = furthest(mesh, radius, from, turns[turn]);
            taut.add(stations.x(from), stations.y(from), Route.WALKED);
        }
    }

    /** A disc that fits one cell slides only over open nodes, and where those all cost the same, straight is cheapest. */
    private static boolean mayCostMore(Mesh mesh) {
        return mesh.size > 1 || !mesh.isUniform();
    }

    private void priceStations(Mesh mesh) {
        if (costSoFar.length < stations.size()) {
            costSoFar = new double[2 * stations.size()];
        }
        for (int station = 1; station < stations.size(); station++) {
            costSoFar[station] = costSoFar[station - 1] + stations.legCost(mesh, station);
        }
    }

    private int furthest(Mesh mesh, float radius, int from, int nextTurn) {
        int good = nextTurn;
        int bad = stations.size();
        for (int reach = 1; bad - good > 1; reach = Math.min(2 * reach, bad)) {
            int to = bad == stations.size() ? Math.min(good + reach, bad - 1) : (good + bad) >>> 1;
            if (isShortcut(mesh, radius, from, to)) {
                good = to;
            } else {
                bad = to;
            }
        }
        return good;
    }

    private boolean isShortcut(Mesh mesh, float radius, int from, int to) {
        float fromX = stations.x(from);
        float fromY = stations.y(from);
        float toX = stations.x(to);
        float toY = stations.y(to);
        return Slides.canSlide(mesh, fromX, fromY, toX, toY, radius)
                && (!mayCostMore(mesh)
                        || LineCosts.shortcutCost(mesh, fromX, fromY, toX, toY)
                                <= (costSoFar[to] - costSoFar[from]) * (1 + ROUNDING));
    }
}
