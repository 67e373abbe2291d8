package dev.tickwork.nav;

import com.google.common.primitives.Ints;
import dev.tickwork.grid.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The links that the walkers of one mesh can take, and the regions that they lead to. Made anew after an edit. */
final class Portals {
    /** A link between nodes. */
    record Portal(int entry, int exit, float toll) {}

    /** Sorted by exit, and otherwise in the grid's order. */
    private final List<Portal> all = new ArrayList<>();

    private final int[] exits;
    private final BitSet isExit = new BitSet();

    /** The regions with an end of a link in them, sorted. The fields below go by places in this array. */
    private final int[] linked;

    private final List<List<Integer>> oneLinkAway = new ArrayList<>();
    private final AtomicReferenceArray<@Nullable BitSet> anyLinksAway;

    Portals(Mesh mesh) {
        for (Link link : mesh.grid.links()) {
            int entry = nodeOver(mesh, link.fromX(), link.fromY());
            int exit = nodeOver(mesh, link.toX(), link.toY());
            if (entry != Mesh.NONE && exit != Mesh.NONE) {
                all.add(new Portal(entry, exit, link.cost()));
                isExit.set(exit);
            }
        }
        all.sort(Comparator.comparingInt(Portal::exit));
        exits = new int[all.size()];
        Arrays.setAll(exits, portal -> all.get(portal).exit());

        Regions regions = mesh.regions();
        Set<Integer> touched = new TreeSet<>();
        for (Portal portal : all) {
            touched.add(regions.at(portal.entry()));
            touched.add(regions.at(portal.exit()));
        }
        linked = Ints.toArray(touched);
        touched.forEach(region -> oneLinkAway.add(new ArrayList<>()));
        for (Portal portal : all) {
            oneLinkAway.get(place(regions.at(portal.entry()))).add(place(regions.at(portal.exit())));
        }
        anyLinksAway = new AtomicReferenceArray<>(linked.length);
    }

    /** Of the open nodes that cover a cell, the one most nearly centred on it. */
    private static int nodeOver(Mesh mesh, int cellX, int cellY) {
        int best = Mesh.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int y = cellY; y > cellY - mesh.size; y--) {
            for (int x = cellX; x > cellX - mesh.size; x--) {
                double distance = Route.distance(mesh.centre(x), mesh.centre(y), cellX + 0.5, cellY + 0.5);
                if (distance < least && mesh.isOpen(mesh.node(x, y))) {
                    least = distance;
                    best = mesh.node(x, y);
                }
            }
        }
        return best;
    }

    int count() {
        return exits.length;
    }

    Portal get(int portal) {
        return all.get(portal);
    }

    /** The first portal that leads to a node, which any others follow; {@link #count} if there is none. */
    int firstTo(int node) {
        if (!isExit.get(node)) {
            return exits.length;
        }
        int portal = Arrays.binarySearch(exits, node);
        while (portal > 0 && exits[portal - 1] == node) {
            portal--;
        }
        return portal;
    }

    /** Whether any link starts or ends in a region. */
    boolean touch(int region) {
        return place(region) >= 0;
    }

    /** Whether a chain of links leads from one region to another. */
    boolean lead(int fromRegion, int toRegion) {
        int from = place(fromRegion);
        int to = place(toRegion);
        if (from < 0 || to < 0) {
            return false;
        }
        BitSet reached = anyLinksAway.get(from);
        if (reached == null) {
            reached = explore(from);
            anyLinksAway.set(from, reached);
        }
        return reached.get(to);
    }

    private BitSet explore(int from) {
        BitSet reached = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(oneLinkAway.get(from));
        while (!waiting.isEmpty()) {
            int place = waiting.pop();
            if (!reached.get(place)) {
                reached.set(place);
                waiting.addAll(oneLinkAway.get(place));
            }
        }
        return reached;
    }

    private int place(int region) {
        return Arrays.binarySearch(linked, region);
    }
}
