package dev.tickwork.bench;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.grid.Space;
import dev.tickwork.plugin.Setup;
import dev.tickwork.world.Phase;
import java.util.Arrays;
import sim.app.flockers.Flockers;
import sim.util.Double2D;

/** Birds whose mind is the {@code Flock} leaf, with the places, area, radius and stride of a Flockers model. */
final class OurBirds {
    private static final int TICK_RATE = 30;

    private static final String CONTENT = """
            {
              "prefabs": {"bird": {"tags": ["intangible"], "mind": "bird"}},
              "trees": {"bird": {"class": "Flock"}}
            }""";

    final Simulation simulation;
    private final float radius;

    OurBirds(Flockers model) {
        radius = (float) model.neighborhood;
        simulation = Scenario.builder()
                .use(new BehaviorTrees(), setup -> wrapAround(setup, (float) model.width))
                .json(CONTENT)
                .set("tickRate", TICK_RATE)
                .set("prefabs.bird.speed", model.jump * TICK_RATE)
                .set("trees.bird.radius", radius)
                .build()
                .start(1);
        for (Double2D place : model.getLocations()) {
            simulation.spawn("bird", (float) place.x, (float) place.y);
        }
    }

    void fly(int steps) {
        simulation.step(steps);
    }

    /** How many others a bird now heeds, on average. It heeds none across an edge. */
    double meanNeighbours() {
        long[] birds = simulation.entities("bird");
        long[] found = new long[birds.length];
        return Arrays.stream(birds)
                .mapToInt(bird -> simulation.near(simulation.x(bird), simulation.y(bird), radius, "bird", found) - 1)
                .average()
                .orElseThrow();
    }

    /** Brings whatever leaves a square back in at the opposite edge. */
    private static void wrapAround(Setup setup, float side) {
        Space space = setup.space();
        setup.system("wrap", Phase.MOTION, space.bodies(), slots -> {
            for (int slot = slots.first(); slot >= 0; slot = slots.after(slot)) {
                float x = space.x(slot);
                float y = space.y(slot);
                if (x < 0 || x >= side || y < 0 || y >= side) {
                    space.teleport(slot, (x + side) % side, (y + side) % side);
                }
            }
        });
    }
}
