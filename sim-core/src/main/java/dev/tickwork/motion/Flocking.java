package dev.tickwork.motion;

import dev.tickwork.grid.PointIndex;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.world.Prefab;
import dev.tickwork.world.World;

/** Works out the headings of all flocking agents in one pass over the sorted bodies. */
final class Flocking {
    /** How quickly a heading follows the pull of the flock, per second. */
    private static final float AGILITY = 8;

    /** With equal weights, this keeps mates about a quarter of the radius apart. */
    private static final float SPACING = 0.015f;

    final Component members;
    private final World world;
    private final Movers movers;
    private final FloatColumn radius;
    private final FloatColumn separation;
    private final FloatColumn alignment;
    private final FloatColumn cohesion;

    /** By rank: the prefab of each member, or -1. */
    private int[] kinds = {};

    Flocking(Setup setup, Movers movers) {
        this.world = setup.world();
        this.movers = movers;
        members = setup.component("flock");
        radius = members.floats("radius", 0);
        separation = members.floats("separation", 0);
        alignment = members.floats("alignment", 0);
        cohesion = members.floats("cohesion", 0);
    }

    void join(int slot, Flock flock) {
        members.add(slot);
        radius.set(slot, flock.radius());
        separation.set(slot, flock.separation());
        alignment.set(slot, flock.alignment());
        cohesion.set(slot, flock.cohesion());
    }

    void addWishes(Bodies bodies) {
        int count = members.size() == 0 ? 0 : bodies.index.size();
        if (kinds.length < count) {
            kinds = new int[bodies.found.length];
        }
        for (int rank = 0; rank < count; rank++) {
            int slot = bodies.index.id(rank);
            Prefab prefab = world.prefabOf(slot);
            kinds[rank] = prefab != null && members.has(slot) && movers.speed.get(slot) > 0 ? prefab.index() : -1;
        }
        for (int rank = 0; rank < count; rank++) {
            if (kinds[rank] >= 0) {
                addWish(bodies, rank, bodies.index.id(rank));
            }
        }
    }

    private void addWish(Bodies bodies, int rank, int slot) {
        PointIndex index = bodies.index;
        float x = index.x(rank);
        float y = index.y(rank);
        float range = radius.get(slot);
        float speed = movers.speed.get(slot);
        float offsetX = 0;
        float offsetY = 0;
        float crowdingX = 0;
        float crowdingY = 0;
        float flowX = 0;
        float flowY = 0;
        int mates = 0;
        for (int i = 0, found = index.find(x, y, range, bodies.found); i < found; i++) {
            int other = bodies.found[i];
            if (kinds[other] == kinds[rank]) {
                // The agent finds itself too, and adds only its own velocity.
                float dx = index.x(other) - x;
                float dy = index.y(other) - y;
                float closeness = 1 / (dx * dx + dy * dy + 0.01f);
                offsetX += dx;
                offsetY += dy;
                crowdingX += dx * closeness;
                crowdingY += dy * closeness;
                flowX += bodies.velocityX[other];
                flowY += bodies.velocityY[other];
                mates++;
            }
        }
        // Pull and flow are means but crowding is a sum, so a larger flock spreads wider instead of growing denser.
        float pull = cohesion.get(slot) / (range * mates);
        float align = alignment.get(slot) / (speed * mates);
        float push = separation.get(slot) * range * SPACING;
        float turn = Math.min(1, AGILITY * world.secondsPerTick());
        float headingX = bodies.velocityX[rank] / speed + (offsetX * pull + flowX * align - crowdingX * push) * turn;
        float headingY = bodies.velocityY[rank] / speed + (offsetY * pull + flowY * align - crowdingY * push) * turn;
        float length = Space.length(headingX, headingY);
        boolean isAimless = length < 1e-6f;
        movers.wantedX[slot] += speed * (isAimless ? Angles.spreadX(slot) : headingX / length);
        movers.wantedY[slot] += speed * (isAimless ? Angles.spreadY(slot) : headingY / length);
    }
}
