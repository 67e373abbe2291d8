package dev.tickwork.combat;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Neighbours;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression;
import dev.tickwork.motion.Motion;
import dev.tickwork.plugin.Setup;
import dev.tickwork.plugin.Trait;
import dev.tickwork.state.Component;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** Lets entities with {@code "weapon"} fire at the nearest target in range and in sight. */
final class Weapons {
    /** With no projectile, it deals its damage by an instant shot. */
    private record Weapon(
            @Nullable Prefab projectile,
            float damage,
            float range,
            int restTicks,
            Neighbours targets,
            @Nullable Stat ammo,
            Expression.Truth condition,
            boolean isAutomatic,
            boolean leads) {}

    private final World world;
    private final Space space;
    private final Combat combat;
    private final Projectiles projectiles;
    private final @Nullable Motion motion;
    private final Component hidden;
    private final Trait<Weapon> weapons;
    private final LongColumn readyAt;
    private final Neighbours.Filter isTarget = this::isTarget;

    Weapons(Setup setup, Combat combat, Projectiles projectiles) {
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.projectiles = projectiles;
        motion = setup.find(Motion.class);
        hidden = setup.tag("hidden");
        weapons = setup.trait("weapon", (prefab, weapon) -> read(setup, weapon));
        readyAt = weapons.holders().longs("readyAt");
        setup.system("weapons", Phase.COMBAT, weapons.holders(), this::fireAutomatic);
        setup.condition("Fire", this::fire);
    }

    private Weapon read(Setup setup, Node weapon) {
        Node fires = weapon.get("fires");
        Node damage = weapon.get("damage");
        Node ammo = weapon.get("ammo");
        Node condition = weapon.get("if");
        if (fires.isPresent() == damage.isPresent()) {
            weapon.fault(
                    "give a weapon either \"fires\", the prefab of a projectile, or \"damage\", for an instant shot");
        }
        return new Weapon(
                fires.isPresent() ? combat.projectile(fires) : null,
                damage.or(0).notNegative(),
                weapon.get("range").number(0, Space.MAX_COORDINATE),
                world.ticks(weapon.get("every").or(1).positive()),
                space.neighbours(world.definitions().tag(weapon.get("targets"))),
                ammo.isPresent() ? world.definitions().stats().find(ammo) : null,
                condition.isPresent() ? setup.expressions().truth(condition) : (self, other) -> true,
                weapon.get("auto").or(true).flag(),
                weapon.get("lead").or(true).flag());
    }

    private void fireAutomatic(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (weapons.get(slot).isAutomatic) {
                fire(slot);
            }
        }
    }

    boolean fire(int slot) {
        if (!weapons.holders().has(slot) || world.tick() < readyAt.get(slot) || combat.isDead(slot)) {
            return false;
        }
        Weapon weapon = weapons.get(slot);
        Stat ammo = weapon.ammo;
        int target = ammo != null && ammo.get(slot) < 1 ? -1 : weapon.targets.nearest(slot, weapon.range, isTarget);
        if (target < 0) {
            return false;
        }
        if (ammo != null) {
            ammo.add(slot, -1);
        }
        readyAt.set(slot, world.tick() + weapon.restTicks);
        if (world.events().isHeard(Fired.class)) {
            world.events()
                    .emit(new Fired(world.store().handle(slot), world.store().handle(target)));
        }
        discharge(slot, weapon, target);
        return true;
    }

    private boolean isTarget(int slot, int other) {
        return combat.canHurt(slot, other)
                && !hidden.has(other)
                && weapons.get(slot).condition.test(slot, other)
                && space.canSee(slot, other);
    }

    private void discharge(int slot, Weapon weapon, int target) {
        float x = space.x(target) - space.x(slot);
        float y = space.y(target) - space.y(slot);
        if (weapon.projectile == null) {
            combat.shoot(slot, x, y, weapon.range, weapon.damage);
            return;
        }
        float stepX = space.x(target) - space.x(target, 0);
        float stepY = space.y(target) - space.y(target, 0);
        if (stepX == 0 && stepY == 0 && motion != null) {
            // Minds think before anyone has walked in this tick.
            stepX = motion.velocityX(target) * world.secondsPerTick();
            stepY = motion.velocityY(target) * world.secondsPerTick();
        }
        double ticks = weapon.leads ? ticksToMeet(x, y, stepX, stepY, projectiles.stride(weapon.projectile)) : 0;
        // Scaled down, as the meeting may lie beyond any coordinate.
        combat.fire(slot, weapon.projectile, (float) ((x + stepX * ticks) / (1 + ticks)), (float)
                ((y + stepY * ticks) / (1 + ticks)));
    }

    /** The least t at which a target at (x, y) + t * step is t strides away; 0 if it outruns the shot. */
    private static double ticksToMeet(double x, double y, double stepX, double stepY, double stride) {
        double squared = x * x + y * y;
        double receding = x * stepX + y * stepY;
        double advantage = stride * stride - stepX * stepX - stepY * stepY;
        double closing = Math.sqrt(receding * receding + advantage * squared) - receding;
        return closing > 0 ? squared / closing : 0;
    }
}
