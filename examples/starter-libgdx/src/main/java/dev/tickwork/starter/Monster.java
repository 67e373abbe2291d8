package dev.tickwork.starter;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.tickwork.grid.Point;
import dev.tickwork.logic.Status;
import dev.tickwork.nav.Pathfinder;
import dev.tickwork.nav.Route;

/** An entity of the game's own: a Box2D body, and what it can do. Its tree decides which of these it does. */
final class Monster {
    private static final float SIGHT_CELLS = 7;

    final Body body;
    boolean isHunting;

    private final Pathfinder paths;
    private final Vector2 home;
    private final Vector2 spot;

    Monster(Body body, Pathfinder paths) {
        this.body = body;
        this.paths = paths;
        this.home = body.getPosition().cpy();
        this.spot = home.cpy();
    }

    boolean sees(Body prey) {
        Vector2 here = body.getPosition();
        Vector2 there = prey.getPosition();
        return here.dst(there) < SIGHT_CELLS && paths.canSee(here.x, here.y, there.x, there.y);
    }

    Status runAt(Body prey) {
        isHunting = true;
        return stepToward(prey.getPosition(), 3);
    }

    void pickSpot() {
        Point point = paths.randomReachable(home.x, home.y, 3, MathUtils.random.nextLong());
        if (point != null) {
            spot.set(point.x(), point.y());
        }
    }

    Status walkToSpot() {
        return stepToward(spot, 1.5f);
    }

    /** Physics can shove a body anywhere, so it asks for a new route on each step and heads for the first turn. */
    private Status stepToward(Vector2 goal, float speed) {
        Vector2 here = body.getPosition();
        if (here.dst(goal) < Physics.RADIUS) {
            return Status.SUCCESS;
        }
        Route route = paths.walk(here.x, here.y, goal.x, goal.y);
        if (route == null) {
            return Status.FAILURE;
        }
        Physics.drive(body, new Vector2(route.x(1), route.y(1)).sub(here), speed);
        return Status.RUNNING;
    }
}
