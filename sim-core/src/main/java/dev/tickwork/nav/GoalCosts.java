package dev.tickwork.nav;

/** The cheapest way to one goal from every node of a mesh, until the next edit. */
final class GoalCosts {
    static final int BYTES_PER_NODE = 8;

    final Mesh mesh;
    final int goal;

    /**
     * For each node that reaches the goal: the neighbour to step to, or the complement of the number of the portal to
     * take. The goal holds itself.
     */
    final int[] next;

    final float[] costs;

    GoalCosts(Mesh mesh, int goal, int[] next, float[] costs) {
        this.mesh = mesh;
        this.goal = goal;
        this.next = next;
        this.costs = costs;
    }

    /** Makes a trail follow the steps from a node to their end. */
    static void trace(Mesh mesh, int[] next, int start, Trail trail) {
        trail.clear();
        trail.walkTo(mesh.x(start), mesh.y(start));
        for (int node = start; next[node] != node; ) {
            if (next[node] < 0) {
                Portals.Portal portal = mesh.portals().get(~next[node]);
                node = portal.exit();
                trail.add(mesh.x(node), mesh.y(node), portal.toll());
            } else {
                node = next[node];
                trail.walkTo(mesh.x(node), mesh.y(node));
            }
        }
    }
}
