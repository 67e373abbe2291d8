package dev.tickwork;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.tickwork.content.ContentException;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.Terrain;
import dev.tickwork.plugin.Host;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.SimulationException;
import dev.tickwork.world.World;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A save on its way into a simulation. One of this very game goes straight into the store. Any other is first adopted
 * by a spare world, so that a refusal leaves the running one alone.
 *
 * @param scenario the game on the map that the save brought
 * @param setup its world, loaded
 */
record Loading(Scenario scenario, Setup setup) {
    /** Loads into the running world and returns null, unless it takes another world to hold the save's map. */
    static @Nullable Loading of(Save save, Scenario game, Setup running) {
        try {
            return load(save, game, running);
        } catch (IllegalArgumentException | SimulationException refused) {
            throw new ContentException(save.place, "cannot be loaded: " + refused.getMessage());
        } catch (IOException e) {
            throw Blocks.unreadable(save.place, BadFile.malformed(e));
        }
    }

    private static @Nullable Loading load(Save save, Scenario game, Setup running) throws IOException {
        World world = running.world();
        checkArgument(
                save.origin.tickRate() == world.tickRate(),
                "its timers count %s ticks a second, and the game runs at %s; keep the tick rate",
                save.origin.tickRate(),
                world.tickRate());
        SavedMap map = save.origin.map();
        boolean isSameMap = map.isSameAs(SavedMap.of(running));
        if (isSameMap && world.store().fits(save.image)) {
            world.runner().restore(save.image);
            return null;
        }
        Grid former = isSameMap ? null : map.decode();
        Scenario home = former != null && map.isGenerated ? game.on(withTodaysKeys(former, world, save)) : game;
        Setup spare = home.installSealed(save.seed());
        spare.require(Host.class).attachLike(running.require(Host.class));
        boolean isPatched = !isSameMap && home == game;
        Terrain terrain = spare.space().terrain();
        checkArgument(
                !isPatched || (former != null && terrain != null),
                "it has %s map, and the game has %s",
                former == null ? "no" : "a",
                former == null ? "one" : "none");
        try {
            spare.world().handover().adopt(save.image, List.of(), () -> {
                if (isPatched) {
                    checkAllAreOnTheMap(spare, requireNonNull(former));
                    requireNonNull(terrain).comeFrom(former);
                }
            });
        } catch (IllegalArgumentException | SimulationException | ContentException refused) {
            throw refused;
        } catch (RuntimeException tripped) {
            // Only a plugin knows how its columns hang together, and it trusts them to.
            throw new IOException("a plugin failed on its state: " + tripped, tripped);
        }
        if (home != game) {
            return new Loading(home, spare);
        }
        Snapshot adopted = new Snapshot();
        spare.world().runner().snapshot(adopted);
        world.runner().restore(adopted);
        return null;
    }

    private static Grid withTodaysKeys(Grid map, World world, Save save) {
        Function<String, @Nullable String> today = key -> {
            String tag = world.store().upgrades().today("tag:" + key, save.image);
            String name = tag == null ? null : tag.substring(tag.indexOf(':') + 1);
            checkArgument(
                    name == null || world.definitions().tags().find(name) != null,
                    "the game has no place for %s, the key of a door on its map; rename or drop it in an upgrade",
                    tag);
            return name;
        };
        Grid renamed =
                Grid.of(map.width(), map.height(), (x, y) -> map.get(x, y).withKey(today));
        renamed.setLinks(map.links());
        return renamed;
    }

    private static void checkAllAreOnTheMap(Setup setup, Grid former) {
        Space space = setup.space();
        for (int slot = space.bodies().first(); slot >= 0; slot = space.bodies().after(slot)) {
            float x = space.x(slot);
            float y = space.y(slot);
            Prefab prefab = setup.world().prefabOf(slot);
            if (prefab != null && former.contains(Space.cell(x), Space.cell(y)) && !space.isInside(x, y)) {
                throw new IllegalArgumentException("a " + prefab + " at " + space.objection(x, y));
            }
        }
    }
}
