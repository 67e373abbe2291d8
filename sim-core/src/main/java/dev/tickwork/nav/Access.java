package dev.tickwork.nav;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.World;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where each agent can go on the map as it now is, given its size, its keys and its way of stepping. */
public final class Access {
    /** How far, in cells, agents keep from walls, so that rounding never lets one overlap them. */
    private static final float MARGIN = 2 * Discs.TOLERANCE;

    private final World world;
    private final Space space;
    private final Terrain terrain;
    private final Pathfinder shared;
    private final Component fourWay;
    private final @Nullable Walker[] lastWalkers;
    private final Grid.CellTest isOpenToAsker = (x, y) -> isOpenTo(this.asker, x, y);
    private @Nullable Pathfinder own;
    private int asker;

    Access(Setup setup, Terrain terrain, Component fourWay) {
        this.world = setup.world();
        this.space = setup.space();
        this.terrain = terrain;
        this.shared = Navigation.sharedPathfinder(setup, terrain.loaded());
        this.fourWay = fourWay;
        this.lastWalkers = new Walker[world.definitions().prefabs().all().size()];
    }

    /** For {@link Walker#DEFAULT}. Do not keep it: it may be another object after the next edit. */
    public Pathfinder pathfinder() {
        if (own == null && terrain.grid() != terrain.loaded()) {
            own = shared.forCopy(terrain.grid());
        }
        return own == null ? shared : own;
    }

    /** For one agent. Do not keep it. */
    public Pathfinder pathfinder(int slot) {
        int prefab = requireNonNull(world.prefabOf(slot), "the world entity goes nowhere")
                .index();
        Walker walker = lastWalkers[prefab];
        if (walker == null || !describes(walker, slot)) {
            Set<String> keys = terrain.grid().keys().stream()
                    .filter(key -> holds(slot, key))
                    .collect(ImmutableSet.toImmutableSet());
            walker = new Walker(clearance(slot), !fourWay.has(slot), keys);
            lastWalkers[prefab] = walker;
        }
        return pathfinder().forWalker(walker);
    }

    /** The cells that an agent may enter. Good until the next call. */
    public Grid.CellTest cellsOpenTo(int slot) {
        asker = slot;
        return isOpenToAsker;
    }

    /** How far an agent's centre keeps from walls: its radius and a margin, unless that would need wider corridors. */
    public float clearance(int slot) {
        return clearanceFor(space.radius(slot));
    }

    /** The {@link #clearance} of a body with this radius. Games do not use it. */
    public static float clearanceFor(float bodyRadius) {
        float radius = bodyRadius > 0.05f ? bodyRadius : 0.05f;
        float halfWidth = -Space.cell(-2 * radius) / 2f;
        return radius + MARGIN < halfWidth ? radius + MARGIN : halfWidth;
    }

    /** Whether an agent may enter a cell. */
    public boolean isOpenTo(int slot, int x, int y) {
        return terrain.grid().isOpen(x, y) || isUnlockedBy(slot, terrain.grid().get(x, y));
    }

    private boolean isUnlockedBy(int slot, Cell door) {
        String key = door.key();
        return key != null && !door.blocksMovement() && holds(slot, key);
    }

    private boolean describes(Walker walker, int slot) {
        Set<String> keys = terrain.grid().keys();
        if (!keys.isEmpty()) {
            for (String key : keys) {
                if (holds(slot, key) != walker.keys().contains(key)) {
                    return false;
                }
            }
        }
        return walker.radius() == clearance(slot) && walker.diagonals() != fourWay.has(slot);
    }

    private boolean holds(int slot, String key) {
        Component tag = world.definitions().tags().find(key);
        return tag != null && tag.has(slot);
    }
}
