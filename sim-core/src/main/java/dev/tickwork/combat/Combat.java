package dev.tickwork.combat;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import org.jspecify.annotations.Nullable;

/** The one way to strike entities, which die when their {@code health} stat reaches 0. The dead fire nothing. */
public final class Combat {
    /** Built in. */
    public static final Plugin PLUGIN = Combat::install;

    private final World world;
    private final Space space;
    private final Stat health;
    private final Component invulnerable;
    private final Component struck;
    private final EntityColumn attacker;
    private final LongColumn struckAt;
    private final Teams teams;
    private final Projectiles projectiles;
    private final InstantShots shots;
    private final Weapons weapons;
    private final Blasts blasts;
    private final Respawns respawns;
    private final LongColumn protectedUntil;

    private Combat(Setup setup) {
        world = setup.world();
        space = setup.space();
        health = setup.stat("health");
        invulnerable = setup.tag("invulnerable");
        struck = setup.component("struck");
        attacker = struck.entities("by");
        struckAt = struck.longs("tick");
        teams = new Teams(setup);
        protectedUntil = setup.component("protected").longs("until");
        respawns = new Respawns(setup, this);
        blasts = new Blasts(setup, this);
        projectiles = new Projectiles(setup, this, teams, blasts);
        shots = new InstantShots(setup, this);
        weapons = new Weapons(setup, this, projectiles);
    }

    private static void install(Setup setup) {
        Combat combat = new Combat(setup);
        setup.provide(Combat.class, combat);
        ContactDamage.install(setup, combat);
        CombatLeaves.install(setup, combat);
        CombatInsights.install(setup, combat, combat.teams);
        // Not in COMBAT, where a game's own systems come after the built-in ones.
        setup.system("deaths", Phase.REMOVALS, combat.health.holders(), combat::bury);
    }

    /** Whether an entity lives, has health, and is neither tagged {@code invulnerable} nor protected. */
    public boolean canBeHurt(int slot) {
        return health.get(slot) > 0
                && !invulnerable.has(slot)
                && protectedUntil.get(slot) <= world.tick()
                && !isDead(slot);
    }

    /** Whether an entity has died and waits to respawn. */
    public boolean isDead(int slot) {
        return respawns.isWaiting(slot);
    }

    /** Makes an entity invulnerable for a time, counted from the start of this tick. It never shortens an earlier spell. */
    public void protect(int slot, float seconds) {
        protectForTicks(slot, world.ticks(seconds));
    }

    void protectForTicks(int slot, int ticks) {
        long until = world.tick() + ticks;
        protectedUntil.component().add(slot);
        protectedUntil.set(slot, Math.max(until, protectedUntil.get(slot)));
    }

    /** Whether two entities are on the same team. One with no team has no allies. */
    public boolean areAllies(int slot, int other) {
        return teams.areAllies(slot, other);
    }

    /** Whether an entity can be hurt, and is not spared as an ally of the attacker, which is a slot or -1. */
    public boolean canHurt(int by, int slot) {
        return canBeHurt(slot) && !teams.spares(by, slot);
    }

    /** Takes health from an entity, if the attacker can hurt it. The attacker is a slot, or -1. */
    public void damage(int slot, float amount, int by) {
        checkArgument(amount >= 0, "damage must not be negative");
        if (canHurt(by, slot)) {
            strike(slot, amount, world.store().handle(by));
        }
    }

    /** The attacker is a handle, since a shot may outlive whoever fired it. */
    void strike(int slot, float amount, long by) {
        health.add(slot, -amount);
        struck.add(slot);
        attacker.set(slot, by);
        struckAt.set(slot, world.tick());
        if (world.events().isHeard(Damaged.class)) {
            world.events().emit(new Damaged(world.store().handle(slot), by, amount));
        }
    }

    /**
     * Fires a projectile from the shooter's centre, within a tick. It appears when the running phase ends.
     *
     * @param dirX with {@code dirY}, a vector of any length; if it is zero, the way that the shooter faces
     */
    public void fire(int shooter, Prefab projectile, float dirX, float dirY) {
        checkAim(shooter, dirX, dirY);
        if (!isDead(shooter)) {
            projectiles.fire(shooter, projectile, dirX, dirY);
        }
    }

    /**
     * Strikes at once the first body that the shooter can hurt on a line from its centre, unless a wall comes first.
     *
     * @param dirX with {@code dirY}, as for {@link #fire}
     * @param range in cells
     * @return the victim's slot, or -1
     */
    public int shoot(int shooter, float dirX, float dirY, float range, float damage) {
        checkAim(shooter, dirX, dirY);
        checkRange("range", range, Space.MAX_COORDINATE);
        checkRange("damage", damage, Float.MAX_VALUE);
        return isDead(shooter) ? -1 : shots.shoot(shooter, dirX, dirY, range, damage);
    }

    /** Fires an entity's {@code "weapon"}, if it is ready, is loaded and has a target. Returns whether it fired. */
    public boolean fireWeapon(int slot) {
        return weapons.fire(slot);
    }

    /**
     * Strikes all within a blast's radius whom no wall shields and {@code by} can hurt, itself included.
     *
     * @param by a slot, or -1
     * @return how many were struck
     */
    public int blast(float x, float y, Blast blast, int by) {
        if (!Space.isPoint(x, y)) {
            throw new IllegalArgumentException("cannot set off a blast at " + x + ", " + y);
        }
        return blasts.setOff(blast, x, y, health.holders(), by, world.store().handle(by));
    }

    /** The prefab that content names for {@link #fire}; null, with a fault recorded, if it is no projectile. */
    public @Nullable Prefab projectile(Node name) {
        Prefab prefab = world.definitions().prefabs().find(name);
        if (prefab == null || prefab.definition().get("projectile").isPresent()) {
            return prefab;
        }
        name.fault("\"" + prefab + "\" cannot be fired; give that prefab a \"projectile\"");
        return null;
    }

    /** The slot of who last struck an entity; -1 if nobody did, or the attacker is gone. */
    public int lastAttacker(int slot) {
        return attacker.slot(slot);
    }

    /** The tick on which an entity was last struck; -1 if it never was. */
    public long lastStruckAt(int slot) {
        return struck.has(slot) ? struckAt.get(slot) : -1;
    }

    void forgetAttacker(int slot) {
        struck.remove(slot);
    }

    private void checkAim(int shooter, float dirX, float dirY) {
        checkArgument(space.bodies().has(shooter), "slot %s holds no entity that could fire", shooter);
        if (!Space.isPoint(dirX, dirY)) {
            throw new IllegalArgumentException("cannot fire along " + dirX + ", " + dirY);
        }
    }

    static void checkRange(String name, float value, float most) {
        if (!(value >= 0 && value <= most)) {
            throw new IllegalArgumentException(name + " must be from 0 to " + most + ", got " + value);
        }
    }

    private void bury(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (health.get(slot) <= 0 && slot != Entity.WORLD && !isDead(slot)) {
                respawns.bury(slot);
                if (world.events().isHeard(Died.class)) {
                    long killer = struckAt.get(slot) == world.tick() ? attacker.get(slot) : Entity.NONE;
                    world.events()
                            .emit(new Died(world.store().handle(slot), String.valueOf(world.prefabOf(slot)), killer));
                }
            }
        }
    }
}
