package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Workers;

/** Moves all movers together: each chooses its velocity from how all stood when the tick's motion began. */
final class Crowd {
    private static final int BODIES_PER_RANGE = 128;

    private final Space space;
    private final Movers movers;
    private final Bodies bodies;
    private final Steering steering;
    private final Walls walls;
    private final RightOfWay rightOfWay;
    private final Workers.Split strides;

    Crowd(Setup setup, Bodies bodies, Steering steering, Walls walls, RightOfWay rightOfWay) {
        this.space = setup.space();
        this.movers = bodies.movers;
        this.bodies = bodies;
        this.steering = steering;
        this.walls = walls;
        this.rightOfWay = rightOfWay;
        strides = setup.world().workers().split(BODIES_PER_RANGE, () -> new Strides(setup, bodies));
    }

    void move() {
        bodies.fill(steering);
        steering.addWishes(bodies, walls);
        rightOfWay.apply(bodies);
        int count = bodies.index.size();
        strides.run(count);
        space.moveAll(movers.all, bodies.index, bodies.toX, bodies.toY);
        for (int rank = 0; rank < count; rank++) {
            if (bodies.mayBeInWall[rank]) {
                int slot = bodies.index.id(rank);
                walls.keepOut(slot);
                // Bodies.nearest must know how far this has thrown it.
                bodies.toX[rank] = space.x(slot);
                bodies.toY[rank] = space.y(slot);
            }
        }
    }
}
