package dev.tickwork.nav;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.ValueColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds routes for agents, and finds them again when an edit of the map touches them. Requests wait in the store and
 * are served oldest first, within a budget for each tick, and a search always finishes in the tick it starts.
 */
public final class Navigation {
    /** Built in. */
    public static final Plugin PLUGIN = Navigation::install;

    /** What a search costs against the budget, besides the straight distance in cells. */
    private static final int BASE_CHARGE = 16;

    private static final ImmutableList<Routing> ROUTINGS = ImmutableList.copyOf(Routing.values());

    private final World world;
    private final Space space;
    private final @Nullable Access access;
    final Component travelling;
    private final FloatColumn goalX;
    private final FloatColumn goalY;
    private final IntColumn routing;
    private final ValueColumn<Route> routes;
    private final IntColumn nextPoint;
    private final Component asking;
    private final LongColumn askedAt;
    private final List<IntConsumer> watchers = new ArrayList<>();
    private final Searches searches;
    private int budget;

    private Navigation(Setup setup) {
        world = setup.world();
        space = setup.space();
        travelling = setup.component("journey");
        goalX = travelling.floats("goalX", 0);
        goalY = travelling.floats("goalY", 0);
        routing = travelling.ints("routing", 0);
        routes = travelling.values("route", Route.CODEC);
        nextPoint = travelling.ints("next", 0);
        asking = setup.component("pathRequest");
        askedAt = asking.longs("tick");
        Component fourWay = setup.component("fourWay");
        setup.prefabKey("diagonals", (prefab, value) -> value.flag() ? slot -> {} : fourWay::add);
        setup.section("paths", paths -> budget = paths.get("budget").or(8000).integer(1, Integer.MAX_VALUE));
        Terrain terrain = space.terrain();
        access = terrain == null ? null : new Access(setup, terrain, fourWay);
        if (terrain != null) {
            MapChanges changes = new MapChanges(terrain);
            setup.system("rerouting", Phase.PATHS, () -> reroute(changes));
        }
        searches = new Searches(world.workers());
        setup.system("paths", Phase.PATHS, asking, this::serve);
    }

    private static void install(Setup setup) {
        Navigation navigation = new Navigation(setup);
        setup.provide(Navigation.class, navigation);
        MapOverlays.install(setup, navigation);
        RouteInsights.install(setup, navigation);
    }

    /** The pathfinder of the map as it was loaded, which all simulations of a scenario share. Games do not use it. */
    public static Pathfinder sharedPathfinder(Setup setup, Grid loaded) {
        return setup.shared(Pathfinder.class, () -> new Pathfinder(loaded));
    }

    /** Pathfinders for the map as it now is. Null in a scenario with no map. */
    public @Nullable Access access() {
        return access;
    }

    /** Whether an entity could walk to a point. Takes constant time. */
    public boolean canReach(int slot, float x, float y) {
        return space.isInside(x, y)
                && (access == null || access.pathfinder(slot).isReachable(space.x(slot), space.y(slot), x, y));
    }

    /** Asks for a route. The entity keeps any route that it has, and any place in the queue, until it is served. */
    public void request(int slot, float x, float y, Routing how) {
        travelling.add(slot);
        goalX.set(slot, x);
        goalY.set(slot, y);
        routing.set(slot, ROUTINGS.indexOf(how));
        requestAgain(slot);
    }

    /** Asks for a fresh route to the same goal, from where the entity now is. */
    public void requestAgain(int slot) {
        if (travelling.has(slot) && !asking.has(slot)) {
            asking.add(slot);
            askedAt.set(slot, world.tick());
        }
    }

    /** Forgets an entity's goal and route. */
    public void cancel(int slot) {
        asking.remove(slot);
        travelling.remove(slot);
    }

    /** Null for an entity that is going nowhere, and for -1. */
    @Nullable
    Point goal(int slot) {
        return travelling.has(slot) ? new Point(goalX.get(slot), goalY.get(slot)) : null;
    }

    /** Whether an entity has a request that is not yet served. */
    public boolean isWaiting(int slot) {
        return asking.has(slot);
    }

    /** Null if the entity has asked for none, or there is no way. */
    public @Nullable Route route(int slot) {
        return routes.get(slot);
    }

    /** The point of its route that an entity is making for. */
    public int nextPoint(int slot) {
        return nextPoint.get(slot);
    }

    /** Makes an entity head for the point after its {@link #nextPoint}. */
    public void passPoint(int slot) {
        nextPoint.add(slot, 1);
        announce(slot);
    }

    /** Tells a cache of each entity whose route or next point changes, other than by a restore. Games do not use it. */
    public void watch(IntConsumer cache) {
        watchers.add(cache);
        travelling.watch(cache);
    }

    private void announce(int slot) {
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).accept(slot);
        }
    }

    private void setRoute(int slot, @Nullable Route route) {
        routes.set(slot, route);
        announce(slot);
    }

    private void reroute(MapChanges changes) {
        for (int slot = changes.collect() ? travelling.first() : -1; slot >= 0; slot = travelling.after(slot)) {
            Route route = route(slot);
            if (route != null
                    && (mayGetCloser(slot, route)
                            || changes.touch(
                                    route,
                                    nextPoint(slot),
                                    space.x(slot),
                                    space.y(slot),
                                    requireNonNull(access).clearance(slot)))) {
                // The old route is dropped, as it may take a link that is gone before the new one comes.
                setRoute(slot, null);
                requestAgain(slot);
            }
        }
    }

    /** Any edit may open a better way for a route that stops short of its goal. */
    private boolean mayGetCloser(int slot, Route route) {
        int last = route.size() - 1;
        return ROUTINGS.get(routing.get(slot)) == Routing.PARTIAL
                && (route.x(last) != goalX.get(slot) || route.y(last) != goalY.get(slot));
    }

    private void serve(Slots slots) {
        float left = budget;
        while (left > 0 && slots.size() > 0) {
            queueOldest(slots, left);
            searches.run();
            for (int i = 0; i < searches.size(); i++) {
                Searches.Search done = searches.get(i);
                answer(done.slot, done.route);
                left -= done.route == null ? 0 : charge(done.slot);
            }
        }
    }

    /** Queues as many of the requests that have waited longest as the budget would cover if each found a way. */
    private void queueOldest(Slots slots, float budgetLeft) {
        long oldest = Long.MAX_VALUE;
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            oldest = Math.min(oldest, askedAt.get(slot));
        }
        searches.clear();
        float left = budgetLeft;
        for (int slot = slots.first(); slot >= 0 && left > 0; slot = slots.after(slot)) {
            if (askedAt.get(slot) == oldest) {
                float x = goalX.get(slot);
                float y = goalY.get(slot);
                Routing how = ROUTINGS.get(routing.get(slot));
                if (how == Routing.PARTIAL || canReach(slot, x, y)) {
                    searches.add(
                            slot,
                            access == null ? null : access.pathfinder(slot),
                            how,
                            space.x(slot),
                            space.y(slot),
                            x,
                            y);
                    left -= charge(slot);
                } else {
                    answer(slot, null);
                }
            }
        }
    }

    private void answer(int slot, @Nullable Route route) {
        asking.remove(slot);
        nextPoint.set(slot, 1);
        setRoute(slot, route);
    }

    /** It depends on the request alone, so that no cache can change when a route arrives. */
    private float charge(int slot) {
        Grid grid = space.grid();
        return grid == null
                ? BASE_CHARGE
                : BASE_CHARGE
                        + space.distance(
                                slot,
                                Math.max(0, Math.min(grid.width(), goalX.get(slot))),
                                Math.max(0, Math.min(grid.height(), goalY.get(slot))));
    }
}
