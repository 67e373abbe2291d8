package dev.tickwork.grid;

import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The map, if there is one, and where each entity is on it. Distances are in cells. */
public final class Space {
    /** The name of the system that notes where each body began the tick. Games do not use it. */
    public static final String LAST_POSITIONS = "last positions";
    /** No coordinate is larger than this, so that squared distances stay finite. */
    public static final float MAX_COORDINATE = 1e9f;

    private static final float DEFAULT_RADIUS = 0.4f;
    private static final float MAX_RADIUS = 16;
    private static final Neighbours.Filter ANYONE = (slot, other) -> true;

    private final World world;
    private final @Nullable Terrain terrain;
    private final Component bodies;
    private final FloatColumn xs;
    private final FloatColumn ys;
    private final FloatColumn lastXs;
    private final FloatColumn lastYs;
    private final FloatColumn radii;
    private final FloatColumn headingXs;
    private final FloatColumn headingYs;
    private float largestRadius;
    private final BitSet keptOutOfWalls = new BitSet();
    private final List<Neighbours> indexes = new ArrayList<>();
    private final List<IntConsumer> teleportWatchers = new ArrayList<>();

    public Space(World world, @Nullable Grid grid) {
        this.world = world;
        this.terrain = grid == null ? null : new Terrain(world, grid);
        bodies = world.store().component("body");
        xs = bodies.floats("x", 0);
        ys = bodies.floats("y", 0);
        lastXs = bodies.floats("lastX", 0);
        lastYs = bodies.floats("lastY", 0);
        radii = bodies.floats("radius", DEFAULT_RADIUS);
        headingXs = bodies.floats("headingX", 1);
        headingYs = bodies.floats("headingY", 0);
        for (Prefab prefab : world.definitions().prefabs().all()) {
            float radius = prefab.definition().get("radius").or(DEFAULT_RADIUS).number(0, MAX_RADIUS);
            double facing = prefab.definition().get("facing").or(0).number(-360, 360) * Math.PI / 180;
            float headingX = (float) StrictMath.cos(facing);
            float headingY = (float) StrictMath.sin(facing);
            largestRadius = Math.max(largestRadius, radius);
            prefab.onSpawn(slot -> {
                bodies.add(slot);
                radii.set(slot, radius);
                face(slot, headingX, headingY);
            });
        }
        world.runner().add(LAST_POSITIONS, Phase.COMMANDS, bodies, slots -> {
            lastXs.copyFrom(xs);
            lastYs.copyFrom(ys);
        });
    }

    /** The cell that holds a coordinate. */
    public static int cell(float coordinate) {
        int truncated = (int) coordinate;
        return truncated > coordinate ? truncated - 1 : truncated;
    }

    /** The map as it now is. Null in a scenario with no map, where everywhere is open. */
    public @Nullable Grid grid() {
        return terrain == null ? null : terrain.grid();
    }

    /** What edits the map. Null in a scenario with no map. */
    public @Nullable Terrain terrain() {
        return terrain;
    }

    /** Every entity but the world entity. */
    public Component bodies() {
        return bodies;
    }

    public float x(int slot) {
        return xs.get(slot);
    }

    public float y(int slot) {
        return ys.get(slot);
    }

    /** The x between the last tick's start (alpha 0) and its end (alpha 1), for drawing. */
    public float x(int slot, float alpha) {
        return lastXs.get(slot) + (x(slot) - lastXs.get(slot)) * alpha;
    }

    /** The y between the last tick's start (alpha 0) and its end (alpha 1), for drawing. */
    public float y(int slot, float alpha) {
        return lastYs.get(slot) + (y(slot) - lastYs.get(slot)) * alpha;
    }

    public float radius(int slot) {
        return radii.get(slot);
    }

    /** Of the unit vector in which an entity faces. */
    public float headingX(int slot) {
        return headingXs.get(slot);
    }

    /** Of the unit vector in which an entity faces. */
    public float headingY(int slot) {
        return headingYs.get(slot);
    }

    /** Turns an entity to face along a vector, unless that is zero. */
    public void face(int slot, float dx, float dy) {
        float length = length(dx, dy);
        if (length > 1e-6f) {
            headingXs.set(slot, dx / length);
            headingYs.set(slot, dy / length);
        }
    }

    /** The radius of the largest prefab. */
    public float largestRadius() {
        return largestRadius;
    }

    /** Between centres. */
    public float distance(int slot, int other) {
        return distance(slot, x(other), y(other));
    }

    public float distance(int slot, float x, float y) {
        return length(x - x(slot), y - y(slot));
    }

    public float squaredDistance(int slot, float x, float y) {
        float dx = x - x(slot);
        float dy = y - y(slot);
        return dx * dx + dy * dy;
    }

    /**
     * Of the first so many candidates, the nearest other that passes a filter, the lowest slot among equals; or -1. The
     * filter may roll dice, so the order in which it is asked must not depend on that of the candidates: the nearest
     * comes first, and if it fails the rest go by slot, for which the array is sorted. Games do not use it.
     */
    public int nearest(int slot, int[] candidates, int count, Neighbours.Filter filter) {
        int first = nearestBut(slot, -1, candidates, count, ANYONE);
        if (first < 0 || filter.test(slot, first)) {
            return first;
        }
        Arrays.sort(candidates, 0, count);
        return nearestBut(slot, first, candidates, count, filter);
    }

    private int nearestBut(int slot, int refused, int[] candidates, int count, Neighbours.Filter filter) {
        float x = x(slot);
        float y = y(slot);
        int best = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            int other = candidates[i];
            float squared = squaredDistance(other, x, y);
            if ((squared < least || (squared == least && other < best))
                    && other != slot
                    && other != refused
                    && filter.test(slot, other)) {
                least = squared;
                best = other;
            }
        }
        return best;
    }

    /** The length of a vector, the same on every CPU. */
    public static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    /** Whether no wall lies between two entities. */
    public boolean canSee(int slot, int other) {
        return terrain == null || Rays.canSee(terrain.grid(), x(slot), y(slot), x(other), y(other));
    }

    /** Sets an entity's position, whatever lies there. */
    public void move(int slot, float x, float y) {
        place(slot, x, y);
        for (int i = 0; i < indexes.size(); i++) {
            indexes.get(i).moved(slot);
        }
    }

    /**
     * As {@link #move} for the slots in an index, by rank, of which only those with a component may change place.
     * Games do not use it.
     */
    public void moveAll(Component moving, PointIndex slots, float[] toXs, float[] toYs) {
        for (int i = 0; i < indexes.size(); i++) {
            Neighbours index = indexes.get(i);
            int end = index.among.overlaps(moving) ? slots.size() : 0;
            for (int rank = 0; rank < end && index.isSorted(); rank++) {
                int slot = slots.id(rank);
                if (toXs[rank] != x(slot) || toYs[rank] != y(slot)) {
                    index.moved(slot);
                }
            }
        }
        for (int rank = 0; rank < slots.size(); rank++) {
            place(slots.id(rank), toXs[rank], toYs[rank]);
        }
    }

    private void place(int slot, float x, float y) {
        if (!isPoint(x, y)) {
            throw new IllegalArgumentException(
                    "cannot move entity " + Entity.describe(world.store().handle(slot)) + " to " + x + ", " + y);
        }
        xs.set(slot, x);
        ys.set(slot, y);
    }

    /** Sets an entity's position as a jump, which is not drawn as motion. */
    public void teleport(int slot, float x, float y) {
        move(slot, x, y);
        lastXs.set(slot, x);
        lastYs.set(slot, y);
        for (int i = 0; i < teleportWatchers.size(); i++) {
            teleportWatchers.get(i).accept(slot);
        }
    }

    /** Tells a cache of each entity that is teleported. Games do not use it. */
    public void watchTeleports(IntConsumer cache) {
        teleportWatchers.add(cache);
    }

    /** Asks for an entity, which is made when the running phase ends; {@code then} is given its slot. */
    public void spawn(Prefab prefab, float x, float y, IntConsumer then) {
        world.spawn(prefab, slot -> giveBody(slot, x, y), then);
    }

    /** The first step of {@link #spawn}, for a caller that must make no garbage. Games do not use it. */
    public void giveBody(int slot, float x, float y) {
        bodies.add(slot);
        teleport(slot, x, y);
    }

    /** Marks a prefab as one that must start on an open cell. */
    public void keepOutOfWalls(Prefab prefab) {
        keptOutOfWalls.set(prefab.index());
    }

    /** Why an entity of this prefab cannot be put at a point; null if it can. */
    public @Nullable String objection(Prefab prefab, float x, float y) {
        Grid grid = grid();
        if (grid == null || !isInside(x, y) || !keptOutOfWalls.get(prefab.index())) {
            return objection(x, y);
        }
        return grid.get(cell(x), cell(y)).blocksMovement()
                ? new Point(x, y) + " is in a wall; put " + prefab + " on an open cell"
                : null;
    }

    /** Why a point is nowhere in this world; null if it is somewhere. */
    public @Nullable String objection(float x, float y) {
        if (isInside(x, y)) {
            return null;
        }
        Grid grid = grid();
        String point = new Point(x, y).toString();
        return grid == null ? point + " is no position: coordinates lie within a billion of 0" : grid.offTheMap(point);
    }

    /** Whether a point is on the map; with no map, whether it is a position at all. */
    public boolean isInside(float x, float y) {
        return isPoint(x, y) && (terrain == null || terrain.grid().contains(cell(x), cell(y)));
    }

    /** The index of where the entities of a component or tag are. It is kept up to date from the first call on. */
    public Neighbours neighbours(Component among) {
        for (int i = 0; i < indexes.size(); i++) {
            if (indexes.get(i).among == among) {
                return indexes.get(i);
            }
        }
        Neighbours index = new Neighbours(this, among);
        indexes.add(index);
        among.watch(index::changed);
        world.store().onRestore(index::forget);
        return index;
    }

    /** Whether both coordinates are within {@link #MAX_COORDINATE}, and so neither is NaN. */
    public static boolean isPoint(float x, float y) {
        return Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
    }
}
