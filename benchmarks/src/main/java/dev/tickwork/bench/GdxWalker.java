package dev.tickwork.bench;

import com.badlogic.gdx.ai.btree.Task.Status;
import com.badlogic.gdx.ai.steer.Proximity.ProximityCallback;
import com.badlogic.gdx.ai.steer.SteerableAdapter;
import com.badlogic.gdx.ai.steer.SteeringAcceleration;
import com.badlogic.gdx.ai.steer.behaviors.Arrive;
import com.badlogic.gdx.ai.steer.behaviors.BlendedSteering;
import com.badlogic.gdx.ai.steer.behaviors.Separation;
import com.badlogic.gdx.ai.steer.proximities.ProximityBase;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.tickwork.grid.Point;
import java.util.List;

/** The body of one of the peer's agents: {@code Arrive} at each corner of a route, blended with {@code Separation}. */
final class GdxWalker extends SteerableAdapter<Vector2> {
    private static final float TICK_SECONDS = 1f / Town.TICK_RATE;
    private static final float ACCELERATION = 40;
    private static final float REPULSION = 10;
    private static final float CORNER_REACH = 0.3f;
    private static final int SPARE_SECONDS = 3;

    /** As with Tickwork, a walker that is late searches again, and the fourth time it gives up. */
    private static final int TRIES = 4;

    private static final class Target extends SteerableAdapter<Vector2> {
        final Vector2 position = new Vector2();

        @Override
        public Vector2 getPosition() {
            return position;
        }
    }

    private final class Nearby extends ProximityBase<Vector2> {
        Nearby() {
            super(GdxWalker.this, List.of());
        }

        @Override
        public int findNeighbors(ProximityCallback<Vector2> callback) {
            return neighbours.report(id, callback);
        }
    }

    private final int id;
    private final GdxStreets streets;
    private final GdxNeighbours neighbours;
    private final Vector2 position = new Vector2();
    private final Vector2 velocity = new Vector2();
    private final Target target = new Target();
    private final Array<Vector2> corners = new Array<>(8);
    private final SteeringAcceleration<Vector2> acceleration = new SteeringAcceleration<>(new Vector2());
    private final BlendedSteering<Vector2> steering;
    private Status progress = Status.SUCCEEDED;
    private float goalReach;
    private int ticksLeft;
    private int goalX;
    private int goalY;
    private int triesLeft;

    GdxWalker(int id, Point at, GdxStreets streets, GdxNeighbours neighbours) {
        this.id = id;
        this.streets = streets;
        this.neighbours = neighbours;
        neighbours.add(id, this, position.set(at.x(), at.y()));
        steering = new BlendedSteering<>(this)
                .add(
                        new Arrive<>(this, target)
                                .setDecelerationRadius(CORNER_REACH)
                                .setTimeToTarget(0.1f),
                        1)
                .add(new Separation<>(this, new Nearby()).setDecayCoefficient(REPULSION), 1);
    }

    /** Sets off to within a distance of a cell's centre, and says whether there is a way. */
    boolean goTo(int x, int y, float reach) {
        goalX = x;
        goalY = y;
        goalReach = reach;
        triesLeft = TRIES;
        return search();
    }

    private boolean search() {
        if (triesLeft-- == 0 || !streets.route(position, goalX, goalY, corners)) {
            stop(Status.FAILED);
            return false;
        }
        progress = Status.RUNNING;
        aimAtNextCorner();
        return true;
    }

    Status progress() {
        return progress;
    }

    /** One who stands still costs nothing: others go round it. */
    void move() {
        if (progress != Status.RUNNING) {
            return;
        }
        steering.calculateSteering(acceleration);
        velocity.mulAdd(acceleration.linear, TICK_SECONDS).limit(Town.SPEED);
        if (streets.fits(position.x + velocity.x * TICK_SECONDS, position.y)) {
            position.x += velocity.x * TICK_SECONDS;
        }
        if (streets.fits(position.x, position.y + velocity.y * TICK_SECONDS)) {
            position.y += velocity.y * TICK_SECONDS;
        }
        neighbours.move(id, position);
        float reach = corners.size == 0 ? goalReach : CORNER_REACH;
        if (position.dst2(target.position) > reach * reach) {
            if (--ticksLeft == 0) {
                search();
            }
        } else if (corners.size == 0) {
            stop(Status.SUCCEEDED);
        } else {
            triesLeft = TRIES - 1;
            aimAtNextCorner();
        }
    }

    private void aimAtNextCorner() {
        target.position.set(corners.pop());
        ticksLeft = (int) ((position.dst(target.position) / Town.SPEED + SPARE_SECONDS) * Town.TICK_RATE);
    }

    private void stop(Status outcome) {
        progress = outcome;
        velocity.setZero();
    }

    @Override
    public Vector2 getPosition() {
        return position;
    }

    @Override
    public Vector2 getLinearVelocity() {
        return velocity;
    }

    @Override
    public float getMaxLinearSpeed() {
        return Town.SPEED;
    }

    @Override
    public float getMaxLinearAcceleration() {
        return ACCELERATION;
    }
}
