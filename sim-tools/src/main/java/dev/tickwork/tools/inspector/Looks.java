package dev.tickwork.tools.inspector;

import dev.tickwork.Simulation;
import dev.tickwork.calendar.Calendar;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Component;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** How any world is drawn, in the browser and in pictures, from what the store says of each entity. */
final class Looks {
    /** The page knows these by their order. */
    enum Shape {
        /** A disc with a heading. */
        AGENT,
        /** A rounded square. */
        OBJECT,
        /** A streak along its heading. */
        PROJECTILE,
        /** The outline of a diamond, for what does nothing itself, such as a gate. */
        MARKER
    }

    /** A world with no map is shown at least this wide, in cells. */
    private static final float LEAST_SIDE = 16;

    private static final int MOST_NAMED = 40;
    private static final float NAMED_FROM_PIXELS = 8;
    private static final float NAME_PIXELS_BELOW = 10;

    final World world;
    final Space space;
    final @Nullable Calendar calendar;

    private final @Nullable Stat health;
    private final float[] fullHealth;
    private final IntPredicate isProjectile;
    private final IntPredicate isAgent;
    private final IntPredicate isObject;
    private final IntPredicate isInUse;
    private final IntPredicate isHidden;

    Looks(Simulation sim) {
        world = sim.get(World.class);
        space = sim.get(Space.class);
        calendar = sim.find(Calendar.class);
        health = world.definitions().stats().find("health");
        List<Prefab> prefabs = world.definitions().prefabs().all();
        fullHealth = new float[prefabs.size()];
        for (Prefab prefab : prefabs) {
            fullHealth[prefab.index()] =
                    prefab.definition().get("stats").get("health").or(0).number();
        }
        isProjectile = has("projectile");
        isAgent = has("mover").or(has("mind"));
        isObject = has("offers").or(has("pickup")).or(has("stat:health"));
        isInUse = has("tag:inUse");
        isHidden = has("tag:hidden");
    }

    private IntPredicate has(String name) {
        Component component = world.store().findComponent(name);
        return component == null ? slot -> false : component::has;
    }

    Shape shape(int slot) {
        return isProjectile.test(slot)
                ? Shape.PROJECTILE
                : isAgent.test(slot) ? Shape.AGENT : isObject.test(slot) ? Shape.OBJECT : Shape.MARKER;
    }

    int colour(int slot) {
        Prefab prefab = world.prefabOf(slot);
        return Sketch.colour(prefab == null ? 0 : prefab.index());
    }

    /** From 0 to 1 of what its prefab starts with; 1 for an entity with none. */
    float health(int slot) {
        Prefab prefab = world.prefabOf(slot);
        float full = prefab == null ? 0 : fullHealth[prefab.index()];
        return health == null || full <= 0 ? 1 : Math.max(0, Math.min(1, health.get(slot) / full));
    }

    boolean isInUse(int slot) {
        return isInUse.test(slot);
    }

    /** As one that sleeps or is dead; it is drawn faintly. */
    boolean isHidden(int slot) {
        return isHidden.test(slot);
    }

    /** Writes under each thing what it is, where few enough are in view to read. */
    void nameThings(Sketch sketch) {
        List<Integer> things = new ArrayList<>();
        Component bodies = space.bodies();
        for (int slot = bodies.first(); slot >= 0 && things.size() <= MOST_NAMED; slot = bodies.after(slot)) {
            if (shape(slot) == Shape.OBJECT && sketch.view().shows(space.x(slot), space.y(slot), 0)) {
                things.add(slot);
            }
        }
        if (things.size() <= MOST_NAMED && sketch.view().pixelsPerCell() >= NAMED_FROM_PIXELS) {
            float below = NAME_PIXELS_BELOW / sketch.view().pixelsPerCell();
            things.forEach(slot -> sketch.label(
                    space.x(slot),
                    space.y(slot) + space.radius(slot) + below,
                    String.valueOf(world.prefabOf(slot)),
                    Sketch.faded(colour(slot), 0.85f)));
        }
    }

    /** The entity nearest to a point, if any is within reach of it. An agent goes before what it stands on. */
    long pick(float x, float y, float reach) {
        int best = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int slot = space.bodies().first(); slot >= 0; slot = space.bodies().after(slot)) {
            float gap = space.distance(slot, x, y) - space.radius(slot);
            float score = gap + (shape(slot) == Shape.AGENT ? 0 : reach);
            if (gap <= reach && score < least) {
                least = score;
                best = slot;
            }
        }
        return world.store().handle(best);
    }

    boolean isNight() {
        return calendar != null && calendar.isNight();
    }

    /** The map or, with none, all the entities and a margin. Its scale is one pixel a cell. */
    Sketch.View bounds() {
        Grid grid = space.grid();
        if (grid != null) {
            return new Sketch.View(0, 0, grid.width(), grid.height(), 1);
        }
        Component bodies = space.bodies();
        float left = space.x(bodies.first());
        float top = space.y(bodies.first());
        float right = left;
        float bottom = top;
        for (int slot = bodies.first(); slot >= 0; slot = bodies.after(slot)) {
            left = Math.min(left, space.x(slot));
            right = Math.max(right, space.x(slot));
            top = Math.min(top, space.y(slot));
            bottom = Math.max(bottom, space.y(slot));
        }
        float margin = LEAST_SIDE / 2;
        return new Sketch.View(left - margin, top - margin, right + margin, bottom + margin, 1);
    }
}
