package dev.tickwork.combat;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;

/** Removes entities whose {@code health} stat reaches 0, and is the one way to strike them. */
public final class Combat {
    /** Built in. */
    public static final Plugin PLUGIN = Combat::install;

    private final World world;
    private final Stat health;
    private final Component invulnerable;
    private final Component struck;
    private final EntityColumn attacker;
    private final LongColumn struckAt;

    private Combat(Setup setup) {
        world = setup.world();
        health = setup.stat("health");
        invulnerable = setup.tag("invulnerable");
        struck = setup.component("struck");
        attacker = struck.entities("by");
        struckAt = struck.longs("tick");
    }

    private static void install(Setup setup) {
        Combat combat = new Combat(setup);
        setup.provide(Combat.class, combat);
        ContactDamage.install(setup, combat);
        CombatLeaves.install(setup, combat);
        // Not in COMBAT, where a game's own systems come after the built-in ones.
        setup.system("deaths", Phase.REMOVALS, combat.health.holders(), combat::bury);
    }

    /** Whether an entity has health left and is not tagged {@code invulnerable}. */
    public boolean canBeHurt(int slot) {
        return health.get(slot) > 0 && !invulnerable.has(slot);
    }

    /** Takes health from an entity that can be hurt. The attacker is a slot, or -1. */
    public void damage(int slot, float amount, int by) {
        checkArgument(amount >= 0, "damage must not be negative");
        if (canBeHurt(slot)) {
            health.add(slot, -amount);
            struck.add(slot);
            attacker.point(slot, by);
            struckAt.set(slot, world.tick());
            if (world.events().isHeard(Damaged.class)) {
                world.events().emit(new Damaged(world.store().handle(slot), attacker.get(slot), amount));
            }
        }
    }

    /** The slot of who last struck an entity; -1 if nobody did, or the attacker is gone. */
    public int lastAttacker(int slot) {
        return attacker.slot(slot);
    }

    /** The tick on which an entity was last struck; -1 if it never was. */
    public long lastStruckAt(int slot) {
        return struck.has(slot) ? struckAt.get(slot) : -1;
    }

    private void bury(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            if (health.get(slot) <= 0 && slot != Entity.WORLD) {
                world.remove(slot);
                if (world.events().isHeard(Died.class)) {
                    long killer = struckAt.get(slot) == world.tick() ? attacker.get(slot) : Entity.NONE;
                    world.events()
                            .emit(new Died(world.store().handle(slot), String.valueOf(world.prefabOf(slot)), killer));
                }
            }
        }
    }
}
