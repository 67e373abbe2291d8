package dev.tickwork.examples.shooter;

import dev.tickwork.combat.Combat;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Action;
import dev.tickwork.logic.Condition;
import dev.tickwork.logic.LeafUse;
import dev.tickwork.logic.Status;
import dev.tickwork.motion.Motion;
import dev.tickwork.motion.Steering;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.senses.Senses;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;

/** The ship's own leaves: {@code Shoot} and {@code Dodge}. */
final class Pilot implements Plugin {
    /** The room, in cells, that the ship likes between its hull and a passing shot. */
    private static final float MARGIN = 0.5f;

    @Override
    public void install(Setup setup) {
        setup.leaf("Shoot", use -> shoot(setup, use));
        setup.leaf("Dodge", use -> dodge(setup, use));
    }

    /** Fires at the target if there is one and the gun is ready. Succeeds either way. */
    private static Condition shoot(Setup setup, LeafUse use) {
        World world = setup.world();
        Space space = setup.space();
        Senses senses = setup.require(Senses.class);
        Combat combat = setup.require(Combat.class);
        Prefab projectile = combat.projectile(use.get("projectile"));
        int reload = world.ticks(use.get("every").positive());
        LongColumn readyAt = use.longField();
        return slot -> {
            int target = senses.target(slot);
            if (projectile != null && target >= 0 && readyAt.get(slot) <= world.tick()) {
                combat.fire(slot, projectile, space.x(target) - space.x(slot), space.y(target) - space.y(slot));
                readyAt.set(slot, world.tick() + reload);
            }
            return true;
        };
    }

    /** Steps aside from the nearest shot that is on course to hit. Fails if there is none. */
    private static Action dodge(Setup setup, LeafUse use) {
        Space space = setup.space();
        Steering steering = setup.require(Steering.class);
        Motion motion = setup.require(Motion.class);
        Neighbours shots = space.neighbours(setup.world().definitions().tag(use.get("from")));
        float range = use.get("within").positive();
        Neighbours.Filter isOnCourse = (slot, shot) ->
                ahead(space, slot, shot) > 0 && Math.abs(aside(space, slot, shot)) < space.radius(slot) + MARGIN;
        return new Action() {
            @Override
            public boolean canStart(int slot) {
                return shots.nearest(slot, range, isOnCourse) >= 0;
            }

            @Override
            public Status tick(int slot) {
                int shot = shots.nearest(slot, range, isOnCourse);
                if (shot < 0) {
                    halt(slot);
                    return Status.SUCCESS;
                }
                float side = aside(space, slot, shot) < 0 ? -1 : 1;
                steering.seek(
                        slot, space.x(slot) - side * space.headingY(shot), space.y(slot) + side * space.headingX(shot));
                return Status.RUNNING;
            }

            @Override
            public void halt(int slot) {
                motion.stop(slot);
            }
        };
    }

    /** How far along a shot's line the ship is. */
    private static float ahead(Space space, int ship, int shot) {
        return (space.x(ship) - space.x(shot)) * space.headingX(shot)
                + (space.y(ship) - space.y(shot)) * space.headingY(shot);
    }

    /** How far the ship is from a shot's line, with a sign for the side. */
    private static float aside(Space space, int ship, int shot) {
        return (space.y(ship) - space.y(shot)) * space.headingX(shot)
                - (space.x(ship) - space.x(shot)) * space.headingY(shot);
    }
}
