package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.bt.script.MovementScripts;
import dev.tickwork.grid.Grid;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** Here because the library modules cannot read the JVM's counters. */
class ScriptGarbageTest {
    @Test
    void scriptsAndProjectilesInFlightMakeNoGarbage() {
        Simulation sim = Scenario.builder()
                .use(new MovementScripts())
                .map(new Grid(30, 30, (x, y) -> true))
                .json("""
                        {"scripts": {"inline": {"jitter": "-9,9,-9,9,300,3"}, "scale": 0.1},
                         "prefabs": {"ufo": {"mind": "jitter", "stats": {"health": 1}, "team": "a"},
                           "bolt": {"team": "a", "projectile": {"speed": 0.1, "damage": 1, "range": 99}}},
                         "entities": [{"prefab": "ufo", "count": 50}, {"prefab": "bolt", "count": 50, "at": [5, 5]}]}""")
                .build()
                .start(1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        sim.step(2000);
        long before = threads.getCurrentThreadAllocatedBytes();
        sim.step(2000);
        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 2000)
                .as("bytes a tick")
                .isZero();
        assertThat(sim.entities("bolt")).hasSize(50);
    }
}
