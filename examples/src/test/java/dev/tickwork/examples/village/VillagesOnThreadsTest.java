package dev.tickwork.examples.village;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.combat.Damaged;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveEnded;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.nav.Routing;
import dev.tickwork.smartobjects.InteractionEnded;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VillagesOnThreadsTest {
    private static final int VILLAGES = 4;
    private static final int SECONDS = 40;

    @Test
    void villagesOfOneScenarioOnSeveralThreadsPlayAsEachDoesAlone() throws Exception {
        Scenario shared = scenario();
        CyclicBarrier abreast = new CyclicBarrier(VILLAGES);
        ExecutorService threads = Executors.newFixedThreadPool(VILLAGES);
        List<Future<List<Long>>> together = IntStream.range(0, VILLAGES)
                .mapToObj(seed -> threads.submit(() -> play(shared, seed, abreast)))
                .toList();
        threads.shutdown();

        for (int seed = 0; seed < VILLAGES; seed++) {
            assertThat(together.get(seed).get())
                    .as("the hash of village %d at each second", seed)
                    .isEqualTo(play(scenario(), seed, new CyclicBarrier(1)));
        }
    }

    /** It starts at dusk, so that enemies come. Carts have no mind, and go where they are sent. */
    private static Scenario scenario() {
        return Village.scattered(12)
                .set("calendar.start", "19:00")
                .set("prefabs.cart.speed", 6)
                .build();
    }

    /**
     * Carts of all villages follow flow fields to the same goals. Villages with odd seeds build a fence across their
     * way, each in its own place and from its own time, while the others go on reading the scenario's map.
     */
    private static List<Long> play(Scenario scenario, int seed, CyclicBarrier abreast) throws Exception {
        abreast.await(1, TimeUnit.MINUTES);
        Simulation sim = scenario.start(seed);
        List<Object> events = new ArrayList<>();
        sim.on(Object.class, events::add);
        long[] carts = IntStream.range(0, 4)
                .mapToLong(i -> sim.spawn("cart", 8.5f + 12 * i, 1.5f))
                .toArray();
        List<Long> hashes = new ArrayList<>();
        for (int second = 0; second < SECONDS; second++) {
            abreast.await(1, TimeUnit.MINUTES);
            for (long cart : carts) {
                sim.send(new MoveTo(cart, 20.5f + second / 2f, second < SECONDS / 2 ? 29.5f : 2.5f, Routing.FIELD));
            }
            if (seed % 2 == 1 && second >= seed) {
                for (int x = 0; x < 2 * second && x < 56; x++) {
                    sim.send(new SetCell(x, 15 + seed, Cell.FENCE));
                }
            }
            sim.step(Scene.SECOND);
            hashes.add(sim.hash());
        }

        assertThat(sim.get(Space.class).grid().isOpen(30, 16)).isEqualTo(seed != 1);
        assertThat(events).hasAtLeastOneElementOfType(InteractionEnded.class);
        assertThat(events).hasAtLeastOneElementOfType(Damaged.class);
        assertThat(events).contains(new MoveEnded(carts[0], MoveEnded.Outcome.ARRIVED));
        return hashes;
    }
}
