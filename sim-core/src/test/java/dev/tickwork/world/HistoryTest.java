package dev.tickwork.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Scenes;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final String FIELD = "{'prefabs': {'ant': {'speed': 3, 'stats': {'health': 1}}}}";

    @Property(seed = "1", tries = 40, edgeCases = EdgeCasesMode.NONE)
    void everyTickHeldComesBackWithTheHashItHad(@ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int interval) {
        Random random = new Random(seed);
        Simulation sim = Scenes.start(FIELD);
        sim.spawn("ant", 0, 0);
        Map<Long, Long> hashes = new HashMap<>(Map.of(0L, sim.hash()));
        History history = sim.record(20, interval);
        for (int i = 0; i < 200; i++) {
            long[] ants = sim.entities("ant");
            switch (random.nextInt(8)) {
                case 0 -> sim.spawn("ant", random.nextInt(9), 0);
                case 1, 2 ->
                    sim.send(
                            new MoveTo(ants[random.nextInt(ants.length)], random.nextInt(9), 2),
                            sim.tick() + random.nextInt(9),
                            i % 3);
                default -> {}
            }
            sim.step();
            hashes.put(sim.tick(), sim.hash());
            for (int seeks = random.nextInt(12) - 9; seeks > 0; seeks--) {
                long tick = history.oldest() + random.nextInt((int) (history.newest() - history.oldest() + 1));
                history.seek(tick);
                assertThat(sim.hash()).isEqualTo(hashes.get(tick));
            }
        }
    }

    @Test
    void reachesAsFarBackAsAskedAndListenersHearNoReplay() {
        Simulation sim = Scenes.start(FIELD);
        List<Spawned> spawns = Scenes.heard(sim, Spawned.class);
        History history = sim.record(50, 20);
        sim.step(175);
        sim.send(new Spawn("ant", 0, 0));
        sim.step(4);

        history.seek(129);
        history.seek(179);

        assertThat(sim.entities("ant")).hasSize(1);
        assertThat(spawns).hasSize(1);
        assertThatThrownBy(() -> history.seek(3)).hasMessage("the history holds ticks 100 to 179, not 3");
    }

    @Test
    void seekingTheNewestTickReturnsToThePresent() {
        Simulation sim = Scenes.start(FIELD);
        History history = sim.record(50, 20);
        sim.step(5);
        sim.spawn("ant", 0, 0);
        long present = sim.hash();
        history.seek(2);
        history.seek(history.newest());
        assertThat(sim.hash()).isEqualTo(present);
    }

    @Test
    void aRawWriteIsRefusedOnlyWhileRecording() {
        Simulation sim = Scenes.start(FIELD);
        long ant = sim.spawn("ant", 0, 0);
        Runnable write = () -> sim.get(Space.class).move(Entity.slot(ant), 1, 1);
        try (History history = sim.record(5, 1)) {
            assertThatThrownBy(write::run).hasMessageContaining("send a command instead");
        }
        write.run();
        assertThat(sim.x(ant)).isEqualTo(1);
    }
}
