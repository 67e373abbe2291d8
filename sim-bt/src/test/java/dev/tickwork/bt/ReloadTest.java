package dev.tickwork.bt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.SyncTest;
import dev.tickwork.content.ContentException;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Spawned;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private Path tree;
    private Scenario.Builder builder;
    private Simulation sim;
    private long ant;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        tree = Files.writeString(folder.resolve("ant.json"), """
                {"class": "MemorySequence", "blackboard": {"crumbs": 0, "old": 0}, "children": [
                  {"class": "Set", "do": "crumbs += 1; old = 1"}, {"class": "GoTo", "to": [100, 0]}]}""");
        builder = Scenario.builder().use(new BehaviorTrees()).load(Files.writeString(folder.resolve("game.json"), """
                {"prefabs": {"ant": {"speed": 3, "mind": "ant"}}, "trees": {"ant": "ant.json"}}"""));
        sim = builder.build().start(1);
        ant = sim.spawn("ant", 0, 0);
        sim.step(10);
    }

    @Test
    void swapsTheTreeAndKeepsTheBlackboardListenersAndCommands() throws IOException {
        List<Spawned> spawned = new ArrayList<>();
        sim.on(Spawned.class, spawned::add);
        sim.send(new Spawn("ant", 9, 9), 12, 0);
        Snapshot older = sim.snapshot();
        Files.writeString(tree, "{\"class\": \"Set\", \"blackboard\": {\"crumbs\": 0}, \"do\": \"crumbs += 10\"}");

        sim.reload(builder.json("{\"prefabs\": {\"bee\": {}}, \"trees\": {\"bee\": {\"class\": \"Wait\"}}}")
                .build());
        sim.step(2);

        assertThat(sim.get(Blackboard.class).number("crumbs").get(Entity.slot(ant)))
                .isEqualTo(21);
        assertThat(sim.x(ant)).as("the old walk was halted").isCloseTo(1, within(0.001f));
        assertThat(spawned).hasSize(1);
        assertThatThrownBy(() -> sim.restore(older)).hasMessageContaining("other content");
        assertThat(new SyncTest(sim).step(5)).isEmpty();
    }

    @Test
    void aBadFileOrLostStateLeavesAllAsItWas() throws IOException {
        long before = sim.hash();
        assertThatThrownBy(() -> sim.reload(builder.set("prefabs.ant", null).build()))
                .hasMessageContaining("no place for")
                .hasMessageContaining("ant");
        Files.writeString(tree, "{\"class\": \"Nonsense\"}");
        assertThatThrownBy(() -> sim.reload(builder.build())).isInstanceOf(ContentException.class);

        assertThat(sim.hash()).isEqualTo(before);
        sim.step(10);
        assertThat(sim.x(ant)).isCloseTo(2, within(0.001f));
    }

    @Test
    void isRefusedWhileRecording() {
        sim.record(5, 1);
        assertThatThrownBy(() -> sim.reload(builder.build())).hasMessageContaining("history");
    }
}
