package dev.tickwork.combat;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.world.World;

/** Sets off blasts, which walls stop and bodies do not. */
final class Blasts {
    private final World world;
    private final Space space;
    private final Combat combat;
    private final Cover cover;
    private int[] nearby = {};

    Blasts(Setup setup, Combat combat) {
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.cover = new Cover(space);
    }

    /**
     * Returns how many were struck.
     *
     * @param source the slot whose allies are spared, or -1
     * @param attacker the handle of who is credited, and is not spared
     */
    int setOff(Blast blast, float x, float y, Component victims, int source, long attacker) {
        if (world.events().isHeard(Exploded.class)) {
            world.events().emit(new Exploded(attacker, x, y, blast.radius()));
        }
        if (nearby.length < victims.size()) {
            nearby = new int[2 * victims.size()];
        }
        int own = world.store().find(attacker);
        int struck = 0;
        for (int i = 0, count = space.neighbours(victims).find(x, y, blast.radius(), nearby); i < count; i++) {
            int slot = nearby[i];
            if (space.bodies().has(slot)
                    && combat.canHurt(slot == own ? own : source, slot)
                    && !cover.shields(x, y, space.x(slot), space.y(slot), space.radius(slot))) {
                combat.strike(slot, blast.damageAt(space.distance(slot, x, y)), attacker);
                struck++;
            }
        }
        return struck;
    }
}
