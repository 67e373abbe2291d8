package dev.tickwork.examples.arena;

import dev.tickwork.combat.Combat;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Rays;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.Motion;
import dev.tickwork.motion.Steering;
import dev.tickwork.net.Hindsight;
import dev.tickwork.net.Replication;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Sketch;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;
import java.util.function.IntConsumer;

/** What a player's inputs do: walk, aim and shoot. Clients predict the first two. */
final class Controls {
    private static final float HINDSIGHT_SECONDS = 0.5f;
    private static final int RAY = 0xC0FFF2B0;

    private final World world;
    private final Space space;
    private final Steering steering;
    private final Hindsight hindsight;
    private final FloatColumn speed;
    private final FloatColumn moveX;
    private final FloatColumn moveY;
    private final FloatColumn aim;
    private final FloatColumn fire;
    private final Component dead;
    /** Stands in for an event a shot: a viewer draws a ray along the heading of whoever has it. */
    private final Component firing;

    private final LongColumn readyAt;
    private final int ticksPerShot;
    private final IntConsumer shot;

    Controls(Setup setup) {
        Replication net = setup.require(Replication.class);
        Combat combat = setup.require(Combat.class);
        Component players = setup.tag("player");
        world = setup.world();
        space = setup.space();
        steering = setup.require(Steering.class);
        speed = setup.require(Motion.class).speed();
        hindsight = net.hindsight(players, HINDSIGHT_SECONDS);
        moveX = net.input("moveX", -1, 1, 0.1f);
        moveY = net.input("moveY", -1, 1, 0.1f);
        aim = net.input("aim", 0, 360, 0.5f);
        fire = net.button("fire");
        dead = setup.tag("dead");
        firing = setup.tag("firing");
        readyAt = setup.component("reloading").longs("readyAt");

        Node gun = setup.peek("gun");
        float range = gun.get("range").number(0.1f, 1000);
        float damage = gun.get("damage").notNegative();
        ticksPerShot = world.ticks(gun.get("every").positive());
        shot = slot -> combat.shoot(slot, space.headingX(slot), space.headingY(slot), range, damage);

        setup.system("walk", Phase.MINDS, players, this::walk);
        // After the built-in motion, which turns a walker the way that it goes.
        setup.system("aim", Phase.MOTION, net.withInput(), this::aim);
        setup.system("shoot", Phase.COMBAT, players, this::shoot);
        setup.insights().overlay(Arena.WEAPONS, true, sketch -> drawRays(sketch, range));
    }

    private void drawRays(Sketch sketch, float range) {
        Grid grid = space.grid();
        Grid.CellTest letsShotsThrough = (x, y) -> grid == null || grid.isOpen(x, y) || grid.isClear(x, y);
        for (int slot = firing.first(); slot >= 0; slot = firing.after(slot)) {
            float x = space.x(slot);
            float y = space.y(slot);
            float dx = range * space.headingX(slot);
            float dy = range * space.headingY(slot);
            float part = Math.min(1, Rays.cast(letsShotsThrough, x, y, x + dx, y + dy));
            sketch.line(x, y, x + part * dx, y + part * dy, RAY);
        }
    }

    /** Turns an entity to an angle in degrees, from +x towards +y. */
    static void face(Space space, int slot, float degrees) {
        double radians = Math.toRadians(degrees);
        space.face(slot, (float) StrictMath.cos(radians), (float) StrictMath.sin(radians));
    }

    private void walk(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            float pace = dead.has(slot) ? 0 : speed.get(slot);
            steering.steer(slot, pace * moveX.get(slot), pace * moveY.get(slot));
        }
    }

    private void aim(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (!dead.has(slot)) {
                face(space, slot, aim.get(slot));
            }
        }
    }

    private void shoot(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            boolean isReady = world.tick() >= readyAt.get(slot);
            if (isReady && fire.get(slot) > 0 && !dead.has(slot)) {
                firing.add(slot);
                readyAt.component().add(slot);
                readyAt.set(slot, world.tick() + ticksPerShot);
                hindsight.asSeenBy(slot, shot);
            } else if (isReady || dead.has(slot)) {
                firing.remove(slot);
            }
        }
    }
}
