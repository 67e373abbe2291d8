package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Status;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Route;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.senses.Senses;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;

/** Walks the entities that have a {@code "speed"} along their routes. */
public final class Motion {
    /** Built in; needs {@link Navigation}. */
    public static final Plugin PLUGIN = Motion::install;

    private final World world;
    private final Space space;
    private final Navigation navigation;
    private final Component movers;
    private final FloatColumn speed;
    private final Component walking;
    private final Component arrived;

    private Motion(Setup setup) {
        world = setup.world();
        space = setup.space();
        navigation = setup.require(Navigation.class);
        movers = setup.component("mover");
        speed = movers.floats("speed", 0);
        walking = setup.component("walking");
        arrived = setup.component("arrived");
        setup.prefabKey("speed", (prefab, value) -> {
            float cellsPerSecond = value.notNegative();
            space.keepOutOfWalls(prefab);
            return slot -> {
                movers.add(slot);
                speed.set(slot, cellsPerSecond);
            };
        });
        setup.system("walking", Phase.MOTION, walking, this::walk);
    }

    private static void install(Setup setup) {
        Motion motion = new Motion(setup);
        setup.provide(Motion.class, motion);
        Orders.install(setup, motion);
        setup.leaf("Wander", use -> new Wander(setup, use));
        if (setup.find(Senses.class) != null) {
            setup.leaf("Chase", use -> new Chase(setup, use));
        }
    }

    /** In cells a second. Only entities with this column can move. */
    public FloatColumn speed() {
        return speed;
    }

    public boolean canMove(int slot) {
        return speed.get(slot) > 0;
    }

    public boolean canReach(int slot, float x, float y) {
        return canMove(slot) && navigation.canReach(slot, x, y);
    }

    /** Sets off for a point, in place of any earlier goal. {@link #progress} tells how it goes. */
    public void goTo(int slot, float x, float y) {
        if (canReach(slot, x, y)) {
            arrived.remove(slot);
            walking.add(slot);
            navigation.request(slot, x, y);
        } else {
            stop(slot);
        }
    }

    public void stop(int slot) {
        walking.remove(slot);
        arrived.remove(slot);
        navigation.cancel(slot);
    }

    /** Running on the way, success on arrival, and failure if there is no way or the entity was stopped. */
    public Status progress(int slot) {
        return walking.has(slot) ? Status.RUNNING : arrived.has(slot) ? Status.SUCCESS : Status.FAILURE;
    }

    private void walk(Slots slots) {
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            Route route = canMove(slot) ? navigation.route(slot) : null;
            boolean isAtEnd = route != null && follow(slot, route);
            if ((route == null || isAtEnd) && !navigation.isWaiting(slot)) {
                stop(slot);
                if (isAtEnd) {
                    arrived.add(slot);
                }
            }
        }
    }

    /** Walks one tick's distance, round as many corners as that takes; true at the end of the route. */
    private boolean follow(int slot, Route route) {
        float stride = speed.get(slot) * world.secondsPerTick();
        for (int point = navigation.nextPoint(slot); point < route.size(); point++) {
            float distance = space.distance(slot, route.x(point), route.y(point));
            if (distance > stride) {
                float part = Math.max(0, stride) / distance;
                float x = space.x(slot);
                float y = space.y(slot);
                space.move(slot, x + (route.x(point) - x) * part, y + (route.y(point) - y) * part);
                return false;
            }
            space.move(slot, route.x(point), route.y(point));
            navigation.passPoint(slot);
            stride -= distance;
        }
        return true;
    }
}
