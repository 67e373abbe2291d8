package dev.tickwork.motion;

import dev.tickwork.grid.Space;
import dev.tickwork.nav.Access;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Workers;

/** Works out where bodies end the tick. It writes nothing that another body reads, so each thread has one of these. */
final class Strides implements Workers.Share {
    private final Space space;
    private final Bodies bodies;
    private final Movers movers;
    private final Walls walls;
    private final Avoidance avoidance;
    private final int tickRate;
    private final float secondsPerTick;

    Strides(Setup setup, Bodies bodies) {
        this.space = setup.space();
        this.bodies = bodies;
        this.movers = bodies.movers;
        this.tickRate = setup.world().tickRate();
        this.secondsPerTick = setup.world().secondsPerTick();
        this.walls = new Walls(setup, movers);
        this.avoidance = new Avoidance(bodies, walls, tickRate);
    }

    @Override
    public void run(int from, int to) {
        for (int rank = from; rank < to; rank++) {
            int slot = bodies.index.id(rank);
            bodies.toX[rank] = bodies.index.x(rank);
            bodies.toY[rank] = bodies.index.y(rank);
            bodies.mayBeInWall[rank] = false;
            if (movers.all.has(slot)) {
                stride(rank, slot);
            }
        }
    }

    private void stride(int rank, int slot) {
        boolean avoids = bodies.role[rank] == Bodies.YIELDING && avoidance.choose(rank, slot);
        float velocityX = avoids ? avoidance.limits.x : movers.wantedX[slot];
        float velocityY = avoids ? avoidance.limits.y : movers.wantedY[slot];
        float x = bodies.index.x(rank);
        float y = bodies.index.y(rank);
        if (velocityX == 0 && velocityY == 0) {
            bodies.mayBeInWall[rank] = !walls.isInTheOpen(x, y, Access.clearanceFor(bodies.radius[rank]));
        } else {
            // Facing the wanted way, not the way it is pushed, keeps a heading steady in a crowd.
            space.face(slot, movers.wantedX[slot], movers.wantedY[slot]);
            if (!movers.external.has(slot)) {
                bodies.mayBeInWall[rank] =
                        !walls.slide(slot, x, y, velocityX * secondsPerTick, velocityY * secondsPerTick);
                bodies.toX[rank] = walls.x;
                bodies.toY[rank] = walls.y;
                if (walls.exist()) {
                    velocityX = (walls.x - x) * tickRate;
                    velocityY = (walls.y - y) * tickRate;
                }
            }
        }
        movers.velocityX.set(slot, velocityX);
        movers.velocityY.set(slot, velocityY);
    }
}
