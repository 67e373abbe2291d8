package dev.tickwork.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.SyncTest;
import dev.tickwork.state.Component;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NeighboursTest {
    @Test
    void aFilterThatRollsDicePassesTheSyncTest() {
        Simulation sim = Scenes.builder("""
                {'prefabs': {'duellist': {'stats': {'health': 30},
                   'weapon': {'damage': 1, 'targets': 'duellist', 'range': 9, 'every': 0.1, 'if': 'chance(0.5)'}}},
                 'spawners': {'more': {'prefabs': 'duellist', 'at': [[3.5, 3.5], [12.2, 9.1]], 'every': 0.2}},
                 'entities': [{'prefab': 'duellist', 'count': 80}]}""")
                .map(new Grid(24, 24, (x, y) -> true))
                .build()
                .start(1);

        try (SyncTest test = new SyncTest(sim)) {
            assertThat(test.step(100)).isEmpty();
        }
    }

    @Property(seed = "1", tries = 40)
    void agreesWithCheckingEveryoneWhateverMovedBetweenQueries(@ForAll long seed) {
        Random random = new Random(seed);
        Simulation sim = Scenes.start("{'prefabs': {'dot': {}}}");
        Space space = sim.get(Space.class);
        Component dots = sim.get(World.class).definitions().tags().get("dot");
        Neighbours index = space.neighbours(dots);
        float spread = 1 + random.nextInt(200);
        int count = 1 + random.nextInt(300);
        for (int i = 0; i < count; i++) {
            sim.spawn("dot", random.nextInt(20), random.nextFloat() * spread);
        }
        Snapshot start = sim.snapshot();
        for (int round = 0; round < 40; round++) {
            for (int i = random.nextInt(30); i > 0; i--) {
                space.move(1 + random.nextInt(count), random.nextFloat() * spread - 9, random.nextInt(20));
            }
            dots.remove(1 + random.nextInt(count));
            if (random.nextInt(10) == 0) {
                sim.restore(start);
            }
            int from = 1 + random.nextInt(count);
            float radius = random.nextInt(12) + 0.01f;
            int[] expected = IntStream.rangeClosed(1, count)
                    .filter(slot -> dots.has(slot) && space.distance(from, slot) <= radius)
                    .toArray();
            int[] found = new int[count];

            assertThat(Arrays.copyOf(found, index.find(space.x(from), space.y(from), radius, found)))
                    .isEqualTo(expected);
            assertThat(index.nearest(from, radius, (slot, other) -> true))
                    .isEqualTo(Arrays.stream(expected)
                            .filter(slot -> slot != from)
                            .boxed()
                            .min(Comparator.comparing(slot -> space.distance(from, slot)))
                            .orElse(-1));
        }
    }
}
