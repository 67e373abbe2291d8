package dev.tickwork.combat;

import static java.util.Objects.requireNonNull;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Point;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Minds;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Dice;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps entities with {@code "respawn"} out of play while they are dead, then brings them back. */
final class Respawns {
    /** It comes back at one of the markers, else at one of the points, else where it started. */
    private record Respawn(
            int afterTicks,
            int graceTicks,
            float health,
            @Nullable Component markers,
            List<Point> points) {}

    private final World world;
    private final Space space;
    private final Minds minds;
    private final Combat combat;
    private final @Nullable Motion motion;
    private final Stat health;
    private final Dice dice;
    private final List<Component> tagsOfTheDead;
    private final Trait<Respawn> respawns;
    private final FloatColumn startX;
    private final FloatColumn startY;
    private final Component waiting;
    private final LongColumn dueAt;

    Respawns(Setup setup, Combat combat) {
        this.world = setup.world();
        this.space = setup.space();
        this.minds = setup.minds();
        this.combat = combat;
        motion = setup.find(Motion.class);
        health = setup.stat("health");
        dice = world.dice("respawn");
        tagsOfTheDead = List.of(setup.tag("dead"), setup.tag("hidden"), setup.tag("intangible"));
        respawns = setup.trait("respawn", (prefab, respawn) -> read(setup, prefab, respawn));
        startX = setup.component("start").floats("x", 0);
        startY = startX.component().floats("y", 0);
        waiting = setup.component("respawning");
        dueAt = waiting.longs("dueAt");
        setup.system("respawns", Phase.CALENDAR, waiting, this::reviveDue);
        // Just before motion, to undo what commands and other plugins have done since.
        setup.system("the dead", Phase.PATHS, waiting, slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                keepOutOfPlay(slot);
            }
        });
    }

    private Respawn read(Setup setup, Prefab prefab, Node respawn) {
        Node full = prefab.definition().get("stats").get("health");
        if (!full.isPresent()) {
            respawn.fault("only what can die can respawn; give \"" + prefab + "\" a \"health\" in its \"stats\"");
        }
        prefab.onSpawn(slot -> {
            startX.component().add(slot);
            startX.set(slot, space.x(slot));
            startY.set(slot, space.y(slot));
        });
        Node at = respawn.get("at");
        return new Respawn(
                world.ticks(respawn.get("after").positive()),
                world.ticks(respawn.get("grace").or(0).notNegative()),
                full.or(1).positive(),
                at.isText() ? world.definitions().tag(at) : null,
                at.isText() ? List.of() : readPoints(setup, prefab, at));
    }

    private List<Point> readPoints(Setup setup, Prefab prefab, Node at) {
        List<Node> items = at.items();
        List<Point> points = new ArrayList<>();
        for (Node written : items.isEmpty() || items.get(0).isList() ? items : List.of(at)) {
            Point point = Point.read(written);
            setup.check(written, () -> space.objection(prefab, point.x(), point.y()));
            points.add(point);
        }
        return points;
    }

    boolean isWaiting(int slot) {
        return waiting.has(slot);
    }

    /** Takes an entity that has just died: it waits if it will respawn, and is removed if not. */
    void bury(int slot) {
        if (!respawns.holders().has(slot)) {
            world.remove(slot);
            return;
        }
        waiting.add(slot);
        dueAt.set(slot, world.tick() + respawns.get(slot).afterTicks);
        minds.hold(slot);
        keepOutOfPlay(slot);
    }

    private void keepOutOfPlay(int slot) {
        for (int i = 0; i < tagsOfTheDead.size(); i++) {
            tagsOfTheDead.get(i).add(slot);
        }
        if (motion != null) {
            motion.stop(slot);
        }
    }

    private void reviveDue(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (!respawns.holders().has(slot) || !health.holders().has(slot)) {
                // A reload has taken away its way back.
                world.remove(slot);
            } else if (dueAt.get(slot) <= world.tick() && !world.isLeaving(slot)) {
                revive(slot, respawns.get(slot));
            }
        }
    }

    private void revive(int slot, Respawn respawn) {
        place(slot, respawn);
        waiting.remove(slot);
        Prefab prefab = requireNonNull(world.prefabOf(slot));
        for (int i = 0; i < tagsOfTheDead.size(); i++) {
            if (!prefab.is(tagsOfTheDead.get(i))) {
                tagsOfTheDead.get(i).remove(slot);
            }
        }
        health.set(slot, respawn.health);
        combat.forgetAttacker(slot);
        combat.protectForTicks(slot, respawn.graceTicks);
        minds.release(slot);
        if (world.events().isHeard(Respawned.class)) {
            world.events().emit(new Respawned(world.store().handle(slot), space.x(slot), space.y(slot)));
        }
    }

    private void place(int slot, Respawn respawn) {
        int marker = respawn.markers == null ? -1 : pickMarker(slot, respawn.markers);
        if (marker >= 0) {
            space.teleport(slot, space.x(marker), space.y(marker));
        } else if (!respawn.points.isEmpty()) {
            Point point = respawn.points.get(dice.roll(slot, 0, respawn.points.size() - 1));
            space.teleport(slot, point.x(), point.y());
        } else if (startX.component().has(slot)) {
            space.teleport(slot, startX.get(slot), startY.get(slot));
        }
    }

    /** Any that is in play, with equal chances, in one pass; -1 if there is none. */
    private int pickMarker(int slot, Component markers) {
        int picked = -1;
        int seen = 0;
        for (int marker = markers.first(); marker >= 0; marker = markers.after(marker)) {
            if (space.bodies().has(marker) && !waiting.has(marker) && dice.roll(slot, 0, seen++) == 0) {
                picked = marker;
            }
        }
        return picked;
    }
}
