package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Slots;
import dev.tickwork.world.World;

/** Moves all movers together: each chooses its velocity from how all stood when the tick's motion began. */
final class Crowd {
    private final World world;
    private final Space space;
    private final Movers movers;
    private final Steering steering;
    private final Walls walls;
    private final RightOfWay rightOfWay;
    private final Bodies bodies = new Bodies();
    private final Avoidance avoidance;

    Crowd(Setup setup, Movers movers, Steering steering, Walls walls, RightOfWay rightOfWay) {
        this.rightOfWay = rightOfWay;
        this.world = setup.world();
        this.space = setup.space();
        this.movers = movers;
        this.steering = steering;
        this.walls = walls;
        this.avoidance = new Avoidance(bodies, movers, walls, world.tickRate());
    }

    void move(Slots slots) {
        bodies.fill(space, movers, steering);
        steering.addWishes(bodies, walls);
        rightOfWay.apply(bodies);
        for (int rank = 0; rank < bodies.index.size(); rank++) {
            int slot = bodies.index.id(rank);
            if (movers.all.has(slot)) {
                chooseVelocity(rank, slot);
            }
        }
        for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
            float velocityX = movers.velocityX.get(slot);
            float velocityY = movers.velocityY.get(slot);
            if (velocityX != 0 || velocityY != 0) {
                step(slot, velocityX, velocityY);
            } else {
                walls.keepOut(slot);
            }
        }
    }

    private void chooseVelocity(int rank, int slot) {
        boolean avoids = bodies.role[rank] == Bodies.YIELDING && avoidance.choose(rank, movers.speed.get(slot));
        movers.velocityX.set(slot, avoids ? avoidance.limits.x : movers.wantedX[slot]);
        movers.velocityY.set(slot, avoids ? avoidance.limits.y : movers.wantedY[slot]);
    }

    private void step(int slot, float velocityX, float velocityY) {
        // Facing the wanted way, not the way it is pushed, keeps a heading steady in a crowd.
        space.face(slot, movers.wantedX[slot], movers.wantedY[slot]);
        if (!movers.external.has(slot)) {
            walls.move(slot, velocityX * world.secondsPerTick(), velocityY * world.secondsPerTick());
        }
    }
}
