package dev.tickwork.motion;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickwork.grid.Discs;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.world.Dice;
import dev.tickwork.world.World;

/**
 * Steering behaviours (Reynolds, 1999), for leaves and systems to call on each tick. The calls of one tick add up, to
 * each other and to any route, within the agent's top speed. The sum holds until a later tick's calls or
 * {@link Motion#stop}.
 */
public final class Steering {
    /** The furthest ahead, in seconds, that another's motion is predicted. */
    private static final float LONGEST_PREDICTION = 2;

    private final World world;
    private final Space space;
    private final Movers movers;
    private final Flocking flocking;
    private final Dice dice;
    private final Component steered;
    private final FloatColumn sumX;
    private final FloatColumn sumY;
    private final LongColumn summedAt;
    private final Component roaming;
    private final FloatColumn wallDistance;
    private final FloatColumn acceleration;

    Steering(Setup setup, Movers movers) {
        this.world = setup.world();
        this.space = setup.space();
        this.movers = movers;
        this.flocking = new Flocking(setup, movers);
        dice = world.dice("roam");
        steered = setup.component("steering");
        sumX = steered.floats("x", 0);
        sumY = steered.floats("y", 0);
        summedAt = steered.longs("tick");
        roaming = setup.component("roaming");
        wallDistance = setup.component("wary").floats("distance", 0);
        acceleration = setup.component("inertia").floats("acceleration", 0);
        setup.prefabKey("acceleration", (prefab, value) -> {
            float most = value.positive();
            return slot -> {
                acceleration.component().add(slot);
                acceleration.set(slot, most);
            };
        });
    }

    /** Adds a velocity of the caller's own, in cells a second. */
    public void steer(int slot, float velocityX, float velocityY) {
        steered.add(slot);
        boolean adds = summedAt.get(slot) == world.tick();
        sumX.set(slot, velocityX + (adds ? sumX.get(slot) : 0));
        sumY.set(slot, velocityY + (adds ? sumY.get(slot) : 0));
        summedAt.set(slot, world.tick());
    }

    /** Straight at a point at top speed, without overshooting it. */
    public void seek(int slot, float x, float y) {
        arrive(slot, x, y, 0, 0);
    }

    /** Straight away from a point at top speed. */
    public void flee(int slot, float x, float y) {
        float distance = space.distance(slot, x, y);
        float speed = movers.speed.get(slot);
        if (distance > 0) {
            steer(slot, (space.x(slot) - x) / distance * speed, (space.y(slot) - y) / distance * speed);
        } else {
            steer(slot, space.headingX(slot) * speed, space.headingY(slot) * speed);
        }
    }

    /** Toward a point, slowing from {@code slowAt} cells away, to stand {@code stopAt} cells away. True once there. */
    public boolean arrive(int slot, float x, float y, float slowAt, float stopAt) {
        float distance = space.distance(slot, x, y);
        float left = distance - stopAt;
        if (left <= Discs.TOLERANCE) {
            steer(slot, 0, 0);
            return true;
        }
        if (wallDistance.get(slot) > left) {
            // A wall beyond the goal is not in the way.
            wallDistance.set(slot, left);
        }
        // The root is an even braking, which ends; slowing in proportion to the distance never would.
        float pace = distance >= slowAt ? 1 : (float) Math.sqrt(left / (slowAt - stopAt));
        float scale = Math.min(movers.speed.get(slot) * pace, left * world.tickRate()) / distance;
        steer(slot, (x - space.x(slot)) * scale, (y - space.y(slot)) * scale);
        return false;
    }

    /** Toward where another entity will be by the time it can be reached. */
    public void pursue(int slot, int other) {
        seek(slot, predictX(slot, other), predictY(slot, other));
    }

    /** Away from where another entity will be by the time it could come this far. */
    public void evade(int slot, int other) {
        float seconds = lead(other, slot) / 2;
        flee(
                slot,
                space.x(other) + movers.velocityX.get(other) * seconds,
                space.y(other) + movers.velocityY.get(other) * seconds);
    }

    /** Onward at top speed, with a heading that drifts at random by about this many degrees in a second. */
    public void wander(int slot, float degrees) {
        // An even draw from -a to a has a deviation of a over the root of 3, and n of them add up by the root of n.
        float turn = dice.between(slot, -1, 1) * degrees * (float) (Math.PI / 180 * Math.sqrt(3.0 / world.tickRate()));
        float scale = movers.speed.get(slot) / Space.length(1, turn);
        roaming.add(slot);
        float x = space.headingX(slot);
        float y = space.headingY(slot);
        steer(slot, (x - turn * y) * scale, (y + turn * x) * scale);
    }

    /**
     * Until stopped, turns aside from any wall that lies within this many cells ahead; 0 ends it. Seeking or arriving
     * cuts the distance down to that of the goal, so call it again for each new goal.
     */
    public void avoidWalls(int slot, float distance) {
        checkArgument(distance >= 0 && distance <= Grid.MAX_SIDE, "distance must be from 0 to %s", Grid.MAX_SIDE);
        if (distance > 0 && space.terrain() != null) {
            wallDistance.component().add(slot);
            wallDistance.set(slot, distance);
        } else {
            wallDistance.component().remove(slot);
        }
    }

    /** Until stopped, flocks with the other flocking entities of its prefab. */
    public void flock(int slot, Flock flock) {
        flocking.join(slot, flock);
    }

    float predictX(int slot, int other) {
        return space.x(other) + movers.velocityX.get(other) * lead(slot, other);
    }

    float predictY(int slot, int other) {
        return space.y(other) + movers.velocityY.get(other) * lead(slot, other);
    }

    /** The seconds until a pursuer could meet its quarry, which is sooner if the quarry is coming its way. */
    private float lead(int pursuer, int quarry) {
        float dx = space.x(quarry) - space.x(pursuer);
        float dy = space.y(quarry) - space.y(pursuer);
        float distance = Space.length(dx, dy);
        float closing = movers.speed.get(pursuer) * distance
                - Math.min(0, dx * movers.velocityX.get(quarry) + dy * movers.velocityY.get(quarry));
        return closing > 0 ? Math.min(LONGEST_PREDICTION, distance * distance / closing) : 0;
    }

    boolean flocks(int slot) {
        return flocking.members.has(slot);
    }

    boolean avoidsWalls(int slot) {
        return wallDistance.component().has(slot);
    }

    boolean wantsToMove(int slot) {
        return sumX.get(slot) != 0 || sumY.get(slot) != 0 || flocking.members.has(slot);
    }

    private boolean steers(int slot) {
        return steered.has(slot) || flocking.members.has(slot);
    }

    void stop(int slot) {
        steered.remove(slot);
        roaming.remove(slot);
        flocking.members.remove(slot);
        wallDistance.component().remove(slot);
    }

    /** Adds all steering to the movers' wanted velocities, and keeps those within what each mover can do. */
    void addWishes(Bodies bodies, Walls walls) {
        flocking.addWishes(bodies);
        for (int slot = steered.first(); slot >= 0; slot = steered.after(slot)) {
            if (movers.all.has(slot)) {
                wish(slot, movers.wantedX[slot] + sumX.get(slot), movers.wantedY[slot] + sumY.get(slot));
            }
        }
        Component wary = wallDistance.component();
        for (int slot = wary.first(); slot >= 0; slot = wary.after(slot)) {
            if (movers.all.has(slot)) {
                boolean roams = roaming.has(slot) || flocking.members.has(slot);
                WallAvoidance.turn(slot, wallDistance.get(slot), roams, space, movers, walls);
            }
        }
        Component inert = acceleration.component();
        for (int slot = inert.first(); slot >= 0; slot = inert.after(slot)) {
            if (movers.all.has(slot)) {
                limitChange(slot);
            }
        }
    }

    private void wish(int slot, float x, float y) {
        float speed = Math.max(0, movers.speed.get(slot));
        float length = Space.length(x, y);
        float scale = length > speed ? speed / length : 1;
        movers.wantedX[slot] = x * scale;
        movers.wantedY[slot] = y * scale;
    }

    private void limitChange(int slot) {
        float x = movers.velocityX.get(slot);
        float y = movers.velocityY.get(slot);
        float change = Space.length(movers.wantedX[slot] - x, movers.wantedY[slot] - y);
        float part = acceleration.get(slot) * world.secondsPerTick() / change;
        if (part < 1 && steers(slot)) {
            wish(slot, x + (movers.wantedX[slot] - x) * part, y + (movers.wantedY[slot] - y) * part);
        }
    }
}
