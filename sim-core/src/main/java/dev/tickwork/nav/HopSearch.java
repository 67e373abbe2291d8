package dev.tickwork.nav;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps jump point search in use on a uniform map with a few links: A* over the links alone, where a hop is a walk and
 * then a link, or the last walk to the goal. A hop is queued at its straight distance, and its walk is searched only if
 * it comes first at that price. Used for one query.
 */
final class HopSearch {
    /** There may be a walk to search for each pair of links, so with more a search of the cells is safer. */
    static final int MAX_LINKS = 32;

    /** Its portal is {@link Portals#count} for the goal, and its walk null until that has been searched. */
    private record Hop(
            @Nullable Hop before, int portal, @Nullable Trail walk, double cost, double estimate) {}

    private final Mesh mesh;
    private final Portals portals;
    private final JumpSearch search;
    private final int start;
    private final int goal;
    private final BitSet taken = new BitSet();

    /** No two hops compare equal, so the order does not depend on how the queue is made. */
    private final Queue<Hop> queue = new PriorityQueue<>(Comparator.comparingDouble(Hop::estimate)
            .thenComparingInt(hop -> -hop.portal)
            .thenComparingInt(hop -> hop.before == null ? -1 : hop.before.portal));

    /** No way to the goal that takes a link costs less. */
    private double leastByLink = Double.POSITIVE_INFINITY;

    HopSearch(Mesh mesh, JumpSearch search, int start, int goal) {
        this.mesh = mesh;
        this.portals = mesh.portals();
        this.search = search;
        this.start = start;
        this.goal = goal;
        for (int portal = 0; portal < portals.count(); portal++) {
            leastByLink = Math.min(leastByLink, toll(portal) + straightCost(exit(portal), goal));
        }
    }

    /** Lays a trail along the cheapest way to the goal, which must be reachable. */
    void find(Trail trail) {
        addHopsAfter(null);
        while (true) {
            Hop hop = queue.remove();
            if (taken.get(hop.portal)) {
                continue;
            }
            if (hop.walk == null) {
                Trail walk = new Trail();
                search.find(mesh, end(hop.before), entry(hop.portal), walk);
                add(hop.before, hop.portal, walk);
            } else if (hop.portal < portals.count()) {
                taken.set(hop.portal);
                addHopsAfter(hop);
            } else {
                trail.clear();
                trace(hop, trail);
                return;
            }
        }
    }

    private void addHopsAfter(@Nullable Hop before) {
        Regions regions = mesh.regions();
        for (int portal = taken.nextClearBit(0); portal <= portals.count(); portal = taken.nextClearBit(portal + 1)) {
            if (regions.at(entry(portal)) == regions.at(end(before))) {
                add(before, portal, null);
            }
        }
    }

    private void add(@Nullable Hop before, int portal, @Nullable Trail walk) {
        double cost = (before == null ? 0 : before.cost)
                + (walk == null ? straightCost(end(before), entry(portal)) : walk.cost(mesh))
                + toll(portal);
        queue.add(new Hop(before, portal, walk, cost, cost + Math.min(leastByLink, straightCost(exit(portal), goal))));
    }

    private void trace(Hop hop, Trail trail) {
        if (hop.before != null) {
            trace(hop.before, trail);
            trail.add(mesh.x(end(hop.before)), mesh.y(end(hop.before)), toll(hop.before.portal));
        }
        trail.add(requireNonNull(hop.walk));
    }

    private int end(@Nullable Hop hop) {
        return hop == null ? start : exit(hop.portal);
    }

    private int entry(int portal) {
        return portal < portals.count() ? portals.get(portal).entry() : goal;
    }

    private int exit(int portal) {
        return portal < portals.count() ? portals.get(portal).exit() : goal;
    }

    private float toll(int portal) {
        return portal < portals.count() ? portals.get(portal).toll() : 0;
    }

    private double straightCost(int from, int to) {
        return LineCosts.cost(mesh, mesh.x(from), mesh.y(from), mesh.x(to), mesh.y(to));
    }
}
