package dev.tickwork.nav;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Grid;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** All that the pathfinders of one grid share. Everything is made on first use, and every cache is bounded. */
final class Atlas implements Grid.Watcher {
    private static final int MAX_WALKERS = 1024;
    private static final int MESH_BUDGET_BYTES = 128 << 20;
    private static final int MESH_BYTES_PER_NODE = 8;
    private static final int FLOW_BUDGET_BYTES = 64 << 20;

    private record MeshKey(int size, Set<String> keys) {}

    private record FlowKey(Mesh mesh, boolean diagonals, int goal) {}

    final Grid grid;
    private final Pool<JumpSearch> jumpSearches;
    private final Pool<CostSearch> costSearches;
    private final Map<Walker, Pathfinder> pathfinders = new ConcurrentHashMap<>();
    private final Map<Walker, Footing> footings = new ConcurrentHashMap<>();

    /** Oldest first. Queries change it only under this object's lock. */
    private final Map<MeshKey, Mesh> meshes = new LinkedHashMap<>();

    private final int maxMeshes;
    private final LoadingCache<FlowKey, Flow> flows;
    private int keysSeen;
    private long edition;

    Atlas(Grid grid) {
        this.grid = grid;
        jumpSearches = new Pool<>(() -> new JumpSearch(grid));
        costSearches = new Pool<>(() -> new CostSearch(grid));
        int nodes = Mesh.nodeCount(grid);
        maxMeshes = Ints.constrainToRange(MESH_BUDGET_BYTES / MESH_BYTES_PER_NODE / nodes, 4, 256);
        flows = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(Ints.constrainToRange(FLOW_BUDGET_BYTES / Flow.BYTES_PER_NODE / nodes, 1, 4096))
                .build(CacheLoader.from(this::searchFlow));
        keysSeen = grid.keys().size();
    }

    Pathfinder pathfinder(Walker walker) {
        Pathfinder known = pathfinders.get(walker);
        if (known != null) {
            return known;
        }
        if (pathfinders.size() >= MAX_WALKERS) {
            pathfinders.clear();
        }
        return pathfinders.computeIfAbsent(walker, absent -> new Pathfinder(this, absent));
    }

    /** Not to be kept across edits: its mesh may leave the cache, and is then no longer repaired. */
    Footing footing(Walker walker) {
        Footing known = footings.get(walker);
        return known != null ? known : addFooting(walker);
    }

    private synchronized Footing addFooting(Walker walker) {
        Set<String> keys = Sets.intersection(walker.keys(), grid.keys()).immutableCopy();
        MeshKey key = new MeshKey(Math.max(1, (int) Math.ceil(2 * walker.radius())), keys);
        if (meshes.size() >= maxMeshes && !meshes.containsKey(key)) {
            meshes.remove(meshes.keySet().iterator().next());
            footings.clear();
            flows.invalidateAll();
        } else if (footings.size() >= MAX_WALKERS) {
            footings.clear();
        }
        Mesh mesh = meshes.computeIfAbsent(
                key, absent -> new Mesh(grid, absent.size(), new Walker(0, true, keys), jumpSearches));
        Footing footing = new Footing(mesh, walker);
        footings.put(walker, footing);
        return footing;
    }

    /** The cheapest route over nodes to any of the goals, all of which must be reachable. */
    Route search(Mesh mesh, boolean diagonals, int start, int... goals) {
        int links = mesh.portals().count();
        if (diagonals && goals.length == 1 && mesh.isUniform() && links <= HopSearch.MAX_LINKS) {
            JumpSearch search = jumpSearches.borrow();
            Route route = links == 0
                    ? search.find(mesh, start, goals[0])
                    : new HopSearch(mesh, search, start, goals[0]).find();
            jumpSearches.giveBack(search);
            return route;
        }
        CostSearch search = costSearches.borrow();
        Route route = search.find(mesh, diagonals, start, goals);
        costSearches.giveBack(search);
        return route;
    }

    Flow flow(Mesh mesh, boolean diagonals, int goal) {
        return flows.getUnchecked(new FlowKey(mesh, diagonals, goal));
    }

    private Flow searchFlow(FlowKey key) {
        CostSearch search = costSearches.borrow();
        Flow flow = search.flow(key.mesh(), key.diagonals(), key.goal());
        costSearches.giveBack(search);
        return flow;
    }

    /** Changes with each edit that can change a route. */
    long edition() {
        return edition;
    }

    @Override
    public void cellChanged(int x, int y, Cell before) {
        Cell now = grid.get(x, y);
        if (now.walksLike(before)) {
            return;
        }
        if (grid.keys().size() != keysSeen) {
            // Walkers that shared a mesh may differ in the new key.
            keysSeen = grid.keys().size();
            footings.clear();
        }
        for (Mesh mesh : meshes.values()) {
            mesh.cellChanged(x, y, before);
        }
        dropFlows();
    }

    @Override
    public void linksChanged() {
        meshes.values().forEach(Mesh::linksChanged);
        dropFlows();
    }

    private void dropFlows() {
        edition++;
        if (flows.size() > 0) {
            flows.invalidateAll();
        }
    }
}
