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
    private static final int MESH_BYTES_PER_NODE = 10;
    private static final int FLOW_BUDGET_BYTES = 64 << 20;

    private record MeshKey(int size, Set<String> keys) {}

    private record FlowKey(Mesh mesh, boolean diagonals, int goal) {}

    final Grid grid;
    final Pool<Draft> drafts;
    private final Pool<JumpSearch> jumpSearches;
    private final Pool<CostSearch> costSearches;
    private final Map<Walker, Pathfinder> pathfinders = new ConcurrentHashMap<>();
    private final Map<Walker, Footing> footings = new ConcurrentHashMap<>();

    /** Oldest first. Queries change it only under this object's lock. */
    private final Map<MeshKey, Mesh> meshes = new LinkedHashMap<>();

    private final int maxMeshes;
    private final LoadingCache<FlowKey, GoalCosts> flows;
    private int keysSeen;
    private long edition;

    Atlas(Grid grid) {
        this(
                grid,
                new Pool<>(Draft::new),
                new Pool<>(() -> new JumpSearch(grid)),
                new Pool<>(() -> new CostSearch(grid)));
    }

    private Atlas(Grid grid, Pool<Draft> drafts, Pool<JumpSearch> jumpSearches, Pool<CostSearch> costSearches) {
        this.grid = grid;
        this.drafts = drafts;
        this.jumpSearches = jumpSearches;
        this.costSearches = costSearches;
        int nodes = Mesh.nodeCount(grid);
        maxMeshes = Ints.constrainToRange(MESH_BUDGET_BYTES / MESH_BYTES_PER_NODE / nodes, 4, 256);
        flows = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(Ints.constrainToRange(FLOW_BUDGET_BYTES / GoalCosts.BYTES_PER_NODE / nodes, 1, 4096))
                .build(CacheLoader.from(this::searchFlow));
        keysSeen = grid.keys().size();
    }

    /** An atlas of another grid of this size, which borrows its scratch memory from the same pools. */
    Atlas forCopy(Grid copy) {
        return new Atlas(copy, drafts, jumpSearches, costSearches);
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

    /** Borrows a draft, and lays its nodes along the cheapest way to a goal that can be reached. */
    Draft search(Mesh mesh, boolean diagonals, int start, int goal) {
        int links = mesh.portals().count();
        if (!diagonals || !mesh.isUniform() || links > HopSearch.MAX_LINKS) {
            return searchCells(mesh, diagonals, start, new int[] {goal});
        }
        Draft draft = drafts.borrow();
        JumpSearch search = jumpSearches.borrow();
        if (links == 0) {
            search.find(mesh, start, goal, draft.nodes);
        } else {
            new HopSearch(mesh, search, start, goal).find(draft.nodes);
        }
        jumpSearches.giveBack(search);
        return draft;
    }

    /** As {@link #search}, to whichever goal is cheapest. */
    Draft searchNearest(Mesh mesh, boolean diagonals, int start, int[] goals) {
        return goals.length == 1
                ? search(mesh, diagonals, start, goals[0])
                : searchCells(mesh, diagonals, start, goals);
    }

    private Draft searchCells(Mesh mesh, boolean diagonals, int start, int[] goals) {
        Draft draft = drafts.borrow();
        CostSearch search = costSearches.borrow();
        search.find(mesh, diagonals, start, goals, draft.nodes);
        costSearches.giveBack(search);
        return draft;
    }

    /** Gives a draft back, and passes on the route that was made of it. */
    Route finish(Draft draft, Route route) {
        drafts.giveBack(draft);
        return route;
    }

    GoalCosts flow(Mesh mesh, boolean diagonals, int goal) {
        return flows.getUnchecked(new FlowKey(mesh, diagonals, goal));
    }

    private GoalCosts searchFlow(FlowKey key) {
        CostSearch search = costSearches.borrow();
        GoalCosts flow = search.flow(key.mesh(), key.diagonals(), key.goal());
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
