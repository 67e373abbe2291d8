package dev.tickwork.nav;

import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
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
import org.jspecify.annotations.Nullable;

/**
 * Finds routes for agents. Requests wait in the store and are served oldest first, within a budget for each tick, and
 * a search always finishes in the tick it starts.
 */
public final class Navigation {
    /** Built in. */
    public static final Plugin PLUGIN = setup -> setup.provide(Navigation.class, new Navigation(setup));

    /** What a search costs against the budget, besides the straight distance in cells. */
    private static final int BASE_CHARGE = 16;

    private final World world;
    private final Space space;
    private final @Nullable Pathfinder pathfinder;
    private final Component asking;
    private final FloatColumn goalX;
    private final FloatColumn goalY;
    private final LongColumn askedAt;
    private final Component routed;
    private final ValueColumn<Route> routes;
    private final IntColumn nextPoint;
    private int budget;

    private Navigation(Setup setup) {
        world = setup.world();
        space = setup.space();
        Grid grid = space.grid();
        pathfinder = grid == null ? null : sharedPathfinder(setup, grid);

        asking = setup.component("pathRequest");
        goalX = asking.floats("x", 0);
        goalY = asking.floats("y", 0);
        askedAt = asking.longs("tick");
        routed = setup.component("route");
        routes = routed.values("points", Route.CODEC);
        nextPoint = routed.ints("next", 0);
        setup.section("paths", paths -> budget = paths.get("budget").or(8000).integer(1, Integer.MAX_VALUE));
        setup.system("paths", Phase.PATHS, asking, this::serve);
    }

    /** The pathfinder of the map as it was loaded, which all simulations of a scenario share. */
    public static Pathfinder sharedPathfinder(Setup setup, Grid loaded) {
        return setup.shared(Pathfinder.class, () -> new Pathfinder(loaded));
    }

    /** Null in a scenario with no map. */
    public @Nullable Pathfinder pathfinder() {
        return pathfinder;
    }

    /** Whether an entity could walk to a point. Takes constant time. */
    public boolean canReach(int slot, float x, float y) {
        Pathfinder paths = pathfinder();
        return space.isInside(x, y)
                && (paths == null
                        || paths.isReachable(
                                Space.cell(space.x(slot)), Space.cell(space.y(slot)), Space.cell(x), Space.cell(y)));
    }

    /** Asks for a route. The entity keeps any route that it has, and any place in the queue, until it is served. */
    public void request(int slot, float x, float y) {
        if (!asking.has(slot)) {
            asking.add(slot);
            askedAt.set(slot, world.tick());
        }
        goalX.set(slot, x);
        goalY.set(slot, y);
    }

    /** Forgets an entity's request and route. */
    public void cancel(int slot) {
        asking.remove(slot);
        routed.remove(slot);
    }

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

    public void passPoint(int slot) {
        nextPoint.add(slot, 1);
    }

    private void serve(Slots slots) {
        float left = budget;
        while (left > 0 && slots.size() > 0) {
            long oldest = Long.MAX_VALUE;
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                oldest = Math.min(oldest, askedAt.get(slot));
            }
            for (int slot = slots.first(); slot >= 0 && left > 0; slot = slots.after(slot)) {
                if (askedAt.get(slot) == oldest) {
                    left -= answer(slot);
                }
            }
        }
    }

    /** Returns the charge, which depends on the request alone, so that no cache can change when a route arrives. */
    private float answer(int slot) {
        float x = goalX.get(slot);
        float y = goalY.get(slot);
        cancel(slot);
        Route route = canReach(slot, x, y) ? find(space.x(slot), space.y(slot), x, y) : null;
        if (route == null) {
            return 0;
        }
        routed.add(slot);
        routes.set(slot, route);
        nextPoint.set(slot, 1);
        return BASE_CHARGE + (pathfinder() == null ? 0 : space.distance(slot, x, y));
    }

    private @Nullable Route find(float fromX, float fromY, float toX, float toY) {
        Pathfinder paths = pathfinder();
        if (paths == null) {
            return new Route(new float[] {fromX, fromY, toX, toY});
        }
        Route cells = paths.find(Space.cell(fromX), Space.cell(fromY), Space.cell(toX), Space.cell(toY));
        return cells == null ? null : cells.between(fromX, fromY, toX, toY);
    }
}
