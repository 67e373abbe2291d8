package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.logic.ReplaceMind;
import dev.tickwork.logic.SuspendMind;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Rejected;
import dev.tickwork.world.SimulationException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final String FIELD =
            "{'map': ['....', '.#..'], 'prefabs': {'ant': {'speed': 3, 'stats': {'health': 1}}}}";

    @Test
    void aBuilderWithNoCallsGivesSomethingThatRuns() {
        Simulation sim = Scenario.builder().build().start(0);
        sim.step(3);
        assertThat(sim.tick()).isEqualTo(3);
    }

    @Test
    void advanceRunsTheTicksOwedAndCapsCatchingUp() {
        Simulation sim = Scenes.start("{'tickRate': 8}");
        assertThat(sim.advance(0.1875f)).isEqualTo(0.5f);
        assertThat(sim.tick()).isEqualTo(1);
        assertThat(sim.advance(3600)).isEqualTo(0.5f);
        assertThat(sim.tick()).isEqualTo(3);
    }

    @Test
    void commandsApplyByTickThenSenderThenArrival() {
        Simulation sim = Scenes.start(FIELD);
        List<Rejected> rejected = Scenes.heard(sim, Rejected.class);
        sim.send(new Remove(14), 2, 0);
        sim.send(new Remove(12), 1, 7);
        sim.send(new Remove(13), 1, 7);
        sim.send(new Remove(11), 1, 3);
        sim.step(2);
        assertThat(rejected)
                .extracting(Rejected::command)
                .containsExactly(new Remove(11), new Remove(12), new Remove(13), new Remove(14));
    }

    @Test
    void anInvalidCommandChangesNothing() {
        Simulation sim = Scenes.start(FIELD);
        long ant = sim.spawn("ant", 0.5f, 0.5f);
        Snapshot before = sim.snapshot();
        sim.step();
        long untouched = sim.hash();
        sim.restore(before);
        List<Rejected> rejected = Scenes.heard(sim, Rejected.class);

        Stream.of(
                        new Spawn("aunt", 0, 0),
                        new Spawn("ant", 1, 1),
                        new MoveTo(ant, Float.NaN, 0),
                        new MoveTo(ant, 9, 0),
                        new SetStat(ant, "health", Float.NaN),
                        new ReplaceMind(ant, "x"),
                        new SuspendMind(ant))
                .forEach(sim::send);
        sim.step();

        assertThat(rejected).hasSize(7);
        assertThat(sim.hash()).isEqualTo(untouched);
        assertThatThrownBy(() -> sim.spawn("aunt", 0, 0)).hasMessage("unknown prefab \"aunt\"; did you mean \"ant\"?");
    }

    @Test
    void aSnapshotHoldsCommandsNotYetDueAndFitsAnotherSimulation() {
        Simulation sim = Scenes.start(FIELD);
        sim.send(new Spawn("ant", 0, 0), 5, 0);
        Simulation other = sim.scenario().start(99);
        other.restore(sim.snapshot());
        sim.step(5);
        other.step(5);

        assertThat(other.entities("ant")).hasSize(1);
        assertThat(other.hash()).isEqualTo(sim.hash());
        assertThatThrownBy(() -> Scenes.start(FIELD.replace("3", "4")).restore(sim.snapshot()))
                .hasMessageContaining("other content");
    }

    @Test
    void aCommandThatComesTooLateIsRejected() {
        Simulation sim = Scenes.builder(FIELD).set("end", "time > 1").build().start(1);
        List<Rejected> rejected = Scenes.heard(sim, Rejected.class);
        sim.step(9);
        sim.send(new Spawn("ant", 0, 0), 9, 0);
        sim.step(99);
        sim.send(new Spawn("ant", 0, 0));
        sim.step();
        assertThat(rejected)
                .extracting(Rejected::reason)
                .containsExactly("it is for tick 9, which has passed", "the game is over");
    }

    @Test
    void theEndConditionSeesWhatARemovalSpawns() {
        Simulation sim = Scenes.builder(FIELD)
                .set("end", "count('ant') == 0")
                .use(setup -> setup.world()
                        .onRemove(slot -> setup.space().spawn(setup.world().prefabOf(slot), 0, 0, born -> {})))
                .build()
                .start(1);
        sim.send(new Remove(sim.spawn("ant", 0, 0)));
        sim.step(2);
        assertThat(sim.isOver()).isFalse();
    }

    @Test
    void sendIsSafeFromAnyThread() {
        Simulation sim = Scenes.start(FIELD);
        var sending = CompletableFuture.runAsync(
                () -> IntStream.range(0, 2000).parallel().forEach(i -> sim.send(new Spawn("ant", 0, 0))));
        while (!sending.isDone()) {
            sim.step();
        }
        sim.step();
        assertThat(sim.entities("ant")).hasSize(2000);
    }

    @Test
    void aHalfRunTickIsNeverTakenForAWholeOne() {
        Simulation sim = Scenes.start(
                FIELD,
                setup -> setup.system(
                        "gravity",
                        Phase.MOTION,
                        setup.tag("ant"),
                        slots -> setup.stat("health")
                                .set(slots.first(), 0f / (3 - setup.world().tick()) + 1)));
        sim.spawn("ant", 0, 0);
        Snapshot before = sim.snapshot();

        assertThatThrownBy(() -> sim.step(5))
                .isInstanceOf(SimulationException.class)
                .hasMessageStartingWith("tick 3, system gravity, entity 1.1 (ant): ")
                .hasMessageContaining("NaN");
        assertThatThrownBy(sim::step).hasMessageContaining("restore");
        assertThatThrownBy(sim::snapshot).hasMessageContaining("restore");
        sim.restore(before);
        sim.step(2);
        assertThat(sim.tick()).isEqualTo(2);
    }

    @Test
    void theEndConditionSeesTheTicksRemovalsAndStopsTheGame() {
        Simulation sim =
                Scenes.builder(FIELD).set("end", "count('ant') == 0").build().start(1);
        List<Ended> ends = Scenes.heard(sim, Ended.class);
        sim.send(new SetStat(sim.spawn("ant", 0, 0), "health", 0), 4, 0);
        sim.step(10);
        assertThat(ends).containsExactly(new Ended(4));
        assertThat(sim.tick()).isEqualTo(4);
    }

    @Property(seed = "1", tries = 30)
    void placingBySeedKeepsToTheLargestRegion(@ForAll long seed) {
        Simulation sim = Scenes.builder("""
                {'map': ['..#......', '..#......', '###......', '.........'], 'prefabs': {'a': {'tags': 'all'}, 'b': {'tags': 'all'}, 'c': {'tags': 'all'}},
                 'entities': [{'prefab': 'a'}, {'prefab': 'b', 'count': 3, 'near': 'a', 'within': 2}, {'prefab': 'c', 'count': 4, 'at': 'edge'}]}""").build().start(seed);
        long a = sim.entities("a")[0];
        assertThat(Arrays.stream(sim.entities("all"))).hasSize(8).allMatch(e -> sim.x(e) > 3 || sim.y(e) > 3);
        assertThat(Arrays.stream(sim.entities("b")))
                .allMatch(b -> Math.hypot(sim.x(b) - sim.x(a), sim.y(b) - sim.y(a)) <= 2);
        assertThat(Arrays.stream(sim.entities("c")))
                .noneMatch(c -> sim.x(c) > 4 && sim.x(c) < 8 && sim.y(c) > 1 && sim.y(c) < 3);
    }
}
