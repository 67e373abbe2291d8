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
    private final Flight flight;

    InstantShots(Setup setup, Combat combat) {
        this.world = setup.world();
        this.space = setup.space();
        this.combat = combat;
        this.flight = Flight.ofRays(space, setup.stat("health").holders(), combat::canHurt);
    }

    int shoot(int shooter, float dirX, float dirY, float range, float damage) {
        float length = Space.length(dirX, dirY);
        float dx = range * (length > 0 ? dirX / length : space.headingX(shooter));
        float dy = range * (length > 0 ? dirY / length : space.headingY(shooter));
        flight.cast(shooter, dx, dy, 1);
        int victim = flight.victim;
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
                            x + dx * flight.flown,
                            y + dy * flight.flown));
        }
        if (victim >= 0) {
            combat.damage(victim, damage, shooter);
        }
        return victim;
    }
}
