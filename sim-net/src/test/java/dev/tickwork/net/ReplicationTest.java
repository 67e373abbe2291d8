package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Remove;
import dev.tickwork.SetPosition;
import dev.tickwork.SetStat;
import dev.tickwork.content.ContentException;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Link;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.SetLink;
import dev.tickwork.grid.Space;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Column;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.state.EntityColumn;
import dev.tickwork.state.FloatColumn;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.LongColumn;
import dev.tickwork.state.Snapshot;
import dev.tickwork.state.ValueColumn;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Removed;
import dev.tickwork.world.Spawned;
import dev.tickwork.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReplicationTest {
    private static final Conditions AWFUL =
            Lan.FAR.withJitter(0.06f).withLoss(0.3f).withDuplication(0.1f).withReordering(0.2f);

    /** Reordering makes the connection acknowledge snapshots that the client then never applies. */
    @Property(tries = 12, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void everyClientComesToEqualTheServerOnAnyBudget(
            @ForAll long seed, @ForAll @IntRange(min = 64, max = 400) int budget) {
        Lan lan = new Lan("{}");
        lan.room.budget(budget);
        Random random = new Random(seed);
        Client early = lan.join(AWFUL);
        lan.play(10, () -> lan.churn(random));
        Client late = lan.join(AWFUL);
        lan.play(3, () -> lan.churn(random));
        lan.play(12);

        assertThat(lan.sim.entities("crate")).hasSizeGreaterThan(30);
        lan.assertMirrored(early, "crate", "coin", "walker");
        lan.assertMirrored(late, "crate", "coin", "walker");
        SnapshotFigures figures = lan.room.players().get(1).snapshots();
        assertThat(figures.bits() / figures.snapshots()).isLessThanOrEqualTo(8L * budget);
    }

    @Test
    void aSlotReusedBetweenSnapshotsIsARemovalAndASpawn() {
        Lan lan = new Lan("{}");
        lan.room.snapshotInterval(0.5f);
        long crate = lan.sim.spawn("crate", 30, 30);
        Client client = lan.join(Lan.FAR);
        lan.play(3);
        List<Object> events = new ArrayList<>();
        client.simulation().on(Object.class, events::add);

        lan.sim.send(new Remove(crate));
        lan.tick();
        long coin = lan.sim.spawn("coin", 90, 3);
        lan.play(
                3,
                () -> assertThat(
                                client.simulation().isAlive(crate)
                                        ? client.simulation().x(crate)
                                        : client.simulation().x(coin) - 60)
                        .isEqualTo(30));

        assertThat(Entity.slot(coin)).isEqualTo(Entity.slot(crate));
        assertThat(events).containsExactly(new Removed(crate, "crate"), new Spawned(coin, "coin"));
    }

    @Test
    void everyKindOfColumnArrivesAndOwnersAloneGetTheirs() {
        Lan lan = new Lan(
                "{'network': {'share': {'kit': {}, 'team': {}}}, 'prefabs': {'coin': {'team': 'red'}, 'crate': {'team': 'blue'}}}",
                setup -> {
                    Component kit = setup.component("kit");
                    IntColumn slots = kit.intArrays("slots", 3);
                    LongColumn serial = kit.longs("serial");
                    EntityColumn friend = kit.entities("friend");
                    ValueColumn<String> name = kit.values("name", Codec.STRING);
                    FloatColumn exact = kit.floats("exact", 0);
                    setup.system("outfit", Phase.COMBAT, setup.tag("walker"), all -> {
                        int slot = all.first();
                        kit.add(slot);
                        slots.set(slot, 2, Integer.MIN_VALUE);
                        serial.set(slot, -1234567890123L);
                        friend.point(slot, all.after(slot));
                        name.set(slot, "Åsa");
                        exact.set(slot, -1e-20f);
                    });
                });
        Client first = lan.join(Lan.FAR);
        Client second = lan.join(Lan.FAR);
        lan.sim.send(new SetStat(first.entity(), "gold", 12.345f));
        lan.sim.send(new SetStat(first.entity(), "health", 77.3f));
        lan.play(1);

        int slot = Entity.slot(first.entity());
        for (Column column :
                lan.sim.get(World.class).store().findComponent("kit").columns()) {
            assertThat(second.simulation()
                            .get(World.class)
                            .store()
                            .findColumn(column.name())
                            .describe(slot))
                    .isEqualTo(column.describe(slot));
        }
        assertThat(Stream.of(first, second).map(client -> client.simulation().stat(first.entity(), "gold")))
                .containsExactly(12.345f, 0f);
        assertThat(Stream.of(first, second).map(client -> client.simulation().stat(first.entity(), "health")))
                .containsExactly(77.3f, 77f);
    }

    @Test
    void aClientGetsOnlyWhatIsInViewAndHearsOnlyOfThat() {
        Lan lan = new Lan("{'network': {'radius': 20, 'priority': {'coin': 0}}}");
        Client walker = lan.join(Lan.FAR);
        Client shouter = lan.join(Lan.FAR);
        long crate = lan.sim.spawn("crate", 100, 20);
        lan.sim.spawn("coin", 6, 6);
        List<String> heard = new ArrayList<>();
        walker.simulation().on(Lan.Shouted.class, shout -> heard.add(shout.text()));
        lan.play(1);
        shouter.send(new Lan.Shout(shouter.entity(), "near"));
        lan.play(1);
        assertThat(walker.simulation().isAlive(crate)).isFalse();
        assertThat(walker.simulation().entities("coin")).isEmpty();

        lan.sim.send(new SetPosition(walker.entity(), 90, 20));
        lan.play(1);
        shouter.send(new Lan.Shout(shouter.entity(), "far"));
        lan.play(1);

        assertThat(walker.simulation().isAlive(crate)).isTrue();
        assertThat(walker.simulation().entities("walker")).containsExactly(walker.entity());
        assertThat(heard).containsExactly("near");
    }

    @Test
    void theMostImportantComeFirstAndAllInTheEnd() {
        Lan lan = new Lan("{'network': {'priority': {'coin': 100}}}");
        lan.room.budget(200);
        IntStream.range(0, 1000).forEach(i -> lan.sim.spawn(i < 990 ? "crate" : "coin", 30 + i % 150, i % 37));
        Client client = lan.join(Lan.FAR);
        lan.play(0.3);

        assertThat(client.simulation().entities("coin")).hasSize(10);
        assertThat(client.simulation().entities("crate")).hasSizeLessThan(200);
        lan.play(10);
        lan.assertMirrored(client, "crate");
    }

    @Test
    void mapEditsReachEarlyAndLateJoinersAndFollowARewind() {
        Lan lan = new Lan("{}");
        Client early = lan.join(AWFUL);
        Snapshot before = lan.sim.snapshot();
        IntStream.range(0, 500).forEach(i -> lan.sim.send(new SetCell(50 + i % 100, i / 100, Cell.FENCE)));
        IntStream.range(0, 60).forEach(i -> lan.sim.send(new SetLink(new Link(i, 30, i, 35, 1), true)));
        Client late = lan.join(AWFUL);
        lan.play(8);
        assertThat(List.of(early, late))
                .allMatch(client -> client.simulation()
                        .get(Space.class)
                        .grid()
                        .hasSameCells(lan.sim.get(Space.class).grid()));

        lan.sim.restore(before);
        lan.play(8);

        assertThat(early.simulation()
                        .get(Space.class)
                        .grid()
                        .hasSameCells(lan.game.start(1).get(Space.class).grid()))
                .isTrue();
        lan.assertMirrored(early, "walker");
        assertThat(late.entity()).isEqualTo(Entity.NONE);
    }

    @Test
    void marksThatCannotWorkAreFaultsWithTheirPlace() {
        assertThatThrownBy(() -> Lan.builder("""
                        {'network': {'predict': ['crwod'], 'share': {
                          'stat:helth': {}, 'dice.seed': {}, 'struck.tick': {'range': [0, 9], 'step': 1}, 'body.radius': {'step': 1}}}}""").build())
                .isInstanceOf(ContentException.class)
                .hasMessageContainingAll(
                        "json:1:26", "\"crowd\"", "\"stat:health\"", "engine's", "no float", "goes with");
    }

    /** Long enough for the 16-bit numbers of snapshots, inputs and frames to wrap, many times over in the soak. */
    @Test
    void anHourOn() {
        playFor(1);
    }

    @Test
    @Tag("soak")
    void aDayOn() {
        playFor(24);
    }

    private static void playFor(int hours) {
        Lan lan = new Lan("{}");
        long crate = lan.sim.spawn("crate", 50, 30);
        Client client = lan.join(Lan.FAR.withLoss(0.1f));
        List<String> heard = new ArrayList<>();
        client.simulation().on(Lan.Shouted.class, shout -> heard.add(shout.text()));
        for (int minute = 0; minute < 60 * hours; minute++) {
            client.input("y", minute % 2 == 0 ? 0.1f : -0.1f);
            client.send(new Lan.Shout(client.entity(), "m" + minute));
            lan.play(60);
        }
        lan.sim.send(new SetStat(crate, "health", 7));
        client.input("y", 0);
        lan.play(2);

        lan.assertMirrored(client, "walker", "crate");
        assertThat(heard)
                .isEqualTo(IntStream.range(0, 60 * hours)
                        .mapToObj(minute -> "m" + minute)
                        .toList());
        assertThat(client.serverTick()).isCloseTo((double) lan.sim.tick(), within(3.0));
    }
}
