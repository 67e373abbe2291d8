package dev.tickwork.motion;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.grid.Space;
import dev.tickwork.logic.Status;
import dev.tickwork.nav.Navigation;
import dev.tickwork.nav.Routing;
import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.Phase;

/**
 * Moves the entities that have a {@code "speed"}. Each tick, routes and {@link Steering} say how each would like to
 * move, avoidance changes that as little as keeps bodies apart, and walls stop what is left.
 */
public final class Motion {
    /** Built in; needs {@link Navigation}. */
    public static final Plugin PLUGIN = Motion::install;

    private final Space space;
    private final Navigation navigation;
    private final Movers movers;
    private final Homes homes;
    private final Walks walks;
    private final Steering steering;

    private Motion(Setup setup) {
        space = setup.space();
        navigation = setup.require(Navigation.class);
        movers = new Movers(setup);
        homes = new Homes(setup);
        RightOfWay rightOfWay = new RightOfWay(setup, movers);
        Bodies bodies = new Bodies(space, movers);
        walks = new Walks(setup, bodies, rightOfWay);
        steering = new Steering(setup, movers);
        Walls walls = new Walls(setup, movers);
        walls.ejectAfterEdits();
        Crowd crowd = new Crowd(setup, bodies, steering, walls, rightOfWay);
        setup.prefabKey("speed", (prefab, value) -> {
            float cellsPerSecond = value.number(0, Movers.MAX_SPEED);
            space.keepOutOfWalls(prefab);
            return slot -> {
                movers.all.add(slot);
                movers.speed.set(slot, cellsPerSecond);
                walls.keepOut(slot);
                homes.set(slot, space.x(slot), space.y(slot));
            };
        });
        setup.system("wishes", Phase.MOTION, movers.all, slots -> movers.forgetWishes());
        setup.system("routes", Phase.MOTION, walks.walking, walks::follow);
        setup.system("crowd", Phase.MOTION, movers.all, slots -> crowd.move());
        setup.system("arrivals", Phase.MOTION, walks.walking, walks::review);
    }

    private static void install(Setup setup) {
        Motion motion = new Motion(setup);
        setup.provide(Motion.class, motion);
        setup.provide(Steering.class, motion.steering);
        setup.minds().onRestart(motion::stop);
        Orders.install(setup, motion);
        MotionLeaves.install(setup);
    }

    /** The top speed, in cells a second. Only entities with this column can move. */
    public FloatColumn speed() {
        return movers.speed;
    }

    /** In cells a second: how it moved in the last tick or, if it is {@code external}, how it wants to. */
    public float velocityX(int slot) {
        return movers.velocityX.get(slot);
    }

    /** In cells a second: how it moved in the last tick or, if it is {@code external}, how it wants to. */
    public float velocityY(int slot) {
        return movers.velocityY.get(slot);
    }

    /** Where a mover was spawned, unless {@link #setHome} has changed that. */
    public float homeX(int slot) {
        return homes.x(slot);
    }

    /** Where a mover was spawned, unless {@link #setHome} has changed that. */
    public float homeY(int slot) {
        return homes.y(slot);
    }

    /** Moves the point that an entity patrols round and returns to. */
    public void setHome(int slot, float x, float y) {
        String objection = space.objection(x, y);
        checkArgument(objection == null, objection);
        homes.set(slot, x, y);
    }

    public boolean canMove(int slot) {
        return movers.speed.get(slot) > 0;
    }

    public boolean canReach(int slot, float x, float y) {
        return canMove(slot) && navigation.canReach(slot, x, y);
    }

    /** Sets off for a point, in place of any earlier goal. {@link #progress} tells how it goes. */
    public void goTo(int slot, float x, float y) {
        goTo(slot, x, y, Routing.PATH);
    }

    /** As {@link #goTo(int, float, float)}, with a choice of how the route is found. */
    public void goTo(int slot, float x, float y, Routing routing) {
        if (canSetOff(slot, x, y, routing)) {
            walks.start(slot, x, y, routing);
        } else {
            stop(slot);
        }
    }

    /** As {@code goTo}, for the same errand to a goal that has moved. */
    void redirect(int slot, float x, float y, Routing routing) {
        if (walks.walking.has(slot) && canSetOff(slot, x, y, routing)) {
            walks.redirect(slot, x, y, routing);
        } else {
            goTo(slot, x, y, routing);
        }
    }

    boolean canSetOff(int slot, float x, float y, Routing routing) {
        return routing == Routing.PARTIAL ? canMove(slot) && Space.isPoint(x, y) : canReach(slot, x, y);
    }

    /** Lets an entity walk right up to another, instead of steering round it, until it is stopped. */
    public void closeIn(int slot, int other) {
        movers.quarry.component().add(slot);
        movers.quarry.point(slot, other);
    }

    /** Ends an entity's walk and all its steering. */
    public void stop(int slot) {
        walks.cancel(slot);
        steering.stop(slot);
        movers.quarry.component().remove(slot);
    }

    /** Running on the way, success on arrival, and failure if there is no way or the entity was stuck or stopped. */
    public Status progress(int slot) {
        return walks.progress(slot);
    }

    MoveEnded.Outcome outcome(int slot) {
        return walks.outcome(slot);
    }
}
