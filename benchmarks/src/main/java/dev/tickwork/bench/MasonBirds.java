package dev.tickwork.bench;

import java.util.Arrays;
import sim.app.flockers.Flocker;
import sim.app.flockers.Flockers;

/** MASON's own Flockers model, on a torus grown to keep its default density. */
final class MasonBirds {
    final Flockers model = new Flockers(1);

    MasonBirds(int count) {
        double growth = Math.sqrt((double) count / model.numFlockers);
        model.width *= growth;
        model.height *= growth;
        model.numFlockers = count;
        // By default a tenth of the birds never move, and the two sides would not take the same number of steps.
        model.deadFlockerProbability = 0;
        model.start();
    }

    void fly(int steps) {
        for (int step = 0; step < steps; step++) {
            model.schedule.step(model);
        }
    }

    /** How many others a bird now heeds, on average. */
    double meanNeighbours() {
        return Arrays.stream(model.flockers.getAllObjects().toArray())
                .mapToInt(bird -> ((Flocker) bird).getNeighbors().size() - 1)
                .average()
                .orElseThrow();
    }
}
