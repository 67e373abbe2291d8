package dev.tickwork.combat;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Store;
import dev.tickwork.world.World;

/** Shots that arrive at once. */
final class InstantShots {
    private final World world;
    private final Space space;
    private final Combat combat;
    private final Sweep sweep;

    InstantShots(Setup setup, Combat combat) {
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.sweep = Sweep.ofRays(space, setup.stat("health").holders(), combat::canHurt);
    }

    int shoot(int shooter, float dirX, float dirY, float range, float damage) {
        float length = Space.length(dirX, dirY);
        float dx = range * (length > 0 ? dirX / length : space.headingX(shooter));
        float dy = range * (length > 0 ? dirY / length : space.headingY(shooter));
        sweep.cast(shooter, dx, dy, 1);
        int victim = sweep.victim;
        if (world.events().isHeard(Shot.class)) {
            Store store = world.store();
            float x = space.x(shooter);
            float y = space.y(shooter);
            world.events()
                    .emit(new Shot(
                            store.handle(shooter),
                            store.handle(victim),
                            x,
                            y,
                            x + dx * sweep.flown,
                            y + dy * sweep.flown));
        }
        if (victim >= 0) {
            combat.damage(victim, damage, shooter);
        }
        return victim;
    }
}
