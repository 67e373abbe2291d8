package dev.tickwork.nav;

/**
 * What straight lines cost: the integral of the terrain along them. Each node's cost holds on the unit square about its
 * point, so a step between neighbours comes to its length times the mean of their costs.
 */
final class LineCosts {
    private LineCosts() {}

    /** The cost of a leg that must be walked. Any part of it off the open nodes counts as the cheapest ground. */
    static double cost(Mesh mesh, float fromX, float fromY, float toX, float toY) {
        double mean = mesh.isUniform() ? mesh.uniformCost() : meanCost(mesh, fromX, fromY, toX, toY, mesh.cheapest());
        return mean * Route.distance(fromX, fromY, toX, toY);
    }

    /** The cost of a leg that is only an option: infinite if it leaves the open nodes, where no search could resume. */
    static double shortcutCost(Mesh mesh, float fromX, float fromY, float toX, float toY) {
        double mean = meanCost(mesh, fromX, fromY, toX, toY, Double.POSITIVE_INFINITY);
        return mean * Route.distance(fromX, fromY, toX, toY);
    }

    private static double meanCost(Mesh mesh, double fromX, double fromY, double toX, double toY, double closedCost) {
        double startX = fromX - mesh.inset();
        double startY = fromY - mesh.inset();
        int x = (int) Math.floor(startX);
        int y = (int) Math.floor(startY);
        double sum = 0;
        double at = 0;
        double leavesX = leaves(x, startX, toX - fromX);
        double leavesY = leaves(y, startY, toY - fromY);
        while (at < 1 && sum < Double.POSITIVE_INFINITY) {
            double until = Math.min(1, Math.min(leavesX, leavesY));
            if (until > at) {
                int cost = mesh.cost(mesh.node(x, y));
                sum += (until - at) * (cost == 0 ? closedCost : cost);
                at = until;
            }
            if (leavesX <= leavesY) {
                x += toX > fromX ? 1 : -1;
                leavesX = leaves(x, startX, toX - fromX);
            } else {
                y += toY > fromY ? 1 : -1;
                leavesY = leaves(y, startY, toY - fromY);
            }
        }
        return sum / Mesh.OPEN_GROUND;
    }

    /** The part of the line after which it leaves a row or column. */
    private static double leaves(int lane, double start, double span) {
        return span == 0 ? Double.POSITIVE_INFINITY : (lane + (span > 0 ? 1 : 0) - start) / span;
    }
}
