package dev.tickwork.net;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Recorder;
import dev.tickwork.Remove;
import dev.tickwork.Replay;
import dev.tickwork.Scenario;
import dev.tickwork.SetPosition;
import dev.tickwork.Simulation;
import dev.tickwork.grid.Grid;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.MemoryNetwork;
import dev.tickwork.net.link.SimulatedLink;
import dev.tickwork.net.link.Transport;
import dev.tickwork.state.Component;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Phase;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionTest {
    private final Lan lan = new Lan("{}");

    private static void wander(Client client, long seed) {
        Random random = new Random(seed);
        client.beforeTick(() -> {
            if (random.nextInt(20) == 0) {
                client.input("x", random.nextFloat() * 1.7f - 0.7f);
                client.input("y", random.nextFloat() * 2 - 1);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.05f})
    void aPlayerMovingAloneAmongWallsIsNeverCorrected(float jitter) {
        Client client = lan.join(Lan.FAR.withJitter(jitter));
        wander(client, 1);

        lan.play(60);

        assertThat(lan.sim.x(client.entity())).as("past the wall").isGreaterThan(21);
        assertThat(client.corrections()).isZero();
    }

    @Test
    void aPredictedWalkerFollowsANewRouteAsSoonAsItIsHeardOf() {
        Scenario game = Scenario.builder()
                .use(Replication.PLUGIN)
                .map(new Grid(60, 40, (x, y) -> true))
                .json("""
                        {"tickRate": 60, "prefabs": {"walker": {"speed": 6}},
                         "network": {"share": {"journey": {"audience": "owner"}, "walking": {"audience": "owner"}},
                                     "predict": ["wishes", "routes", "crowd", "arrivals"]}}""")
                .build();
        MemoryNetwork network = new MemoryNetwork();
        Transport socket = network.open();
        Server server = new Server(socket, 1);
        Simulation sim = game.start(1);
        server.open(sim).onJoin(player -> player.control(sim.spawn("walker", 30, 20)));
        Client client = new Client(
                game,
                new SimulatedLink(network.open(), Conditions.PERFECT.withDelay(0.1f), 0),
                socket.address(),
                "",
                0);
        int orders = 0;

        for (int tick = 1; tick <= 1200; tick++) {
            long now = tick * (1_000_000_000L / 60 + 1);
            server.update(now);
            client.update(now);
            if (tick > 200 && tick % 45 == 0) {
                sim.send(new MoveTo(client.entity(), orders++ % 2 * 59, 20));
            }
        }

        assertThat(client.corrections()).as("one for each order").isBetween(1L, (long) orders);
    }

    @Test
    void aPredictedPlayerMovesAtOnceAndAnUnpredictedOneAfterTheRoundTrip() {
        Client quick = lan.join(Lan.FAR);
        Client slow = lan.join(Lan.FAR);
        slow.predict(false);
        lan.play(1);
        lan.clients.forEach(client -> client.input("x", 1));

        lan.play(0.15);
        assertThat(quick.simulation().x(quick.entity())).isGreaterThan(6.5f);
        assertThat(quick.confirmedPosition().x()).isEqualTo(5.5f);
        assertThat(slow.simulation().x(slow.entity())).isEqualTo(5.5f);
        lan.play(0.5);
        assertThat(slow.simulation().x(slow.entity())).isGreaterThan(6.5f);
    }

    @Test
    void anErrorIsDrawnAwayAndATeleportIsNot() {
        Client client = lan.join(Lan.FAR);
        long own = client.entity();
        lan.play(1);
        List<Float> drawn = new ArrayList<>();

        lan.sim.get(Space.class).move(Entity.slot(own), 7.5f, 5.5f);
        lan.play(1.5, () -> drawn.add(client.simulation().x(own)));
        assertThat(largestStep(drawn)).isBetween(0.1f, 0.5f);
        assertThat(client.simulation().x(own)).isEqualTo(7.5f);
        assertThat(client.corrections()).isEqualTo(1);

        lan.sim.send(new SetPosition(own, 9.5f, 5.5f));
        lan.play(1, () -> assertThat(client.simulation().x(own)).isIn(7.5f, 9.5f));
    }

    @Test
    void aMovingPlayerThatIsRemovedGoesWithoutJumpingBack() {
        Client client = lan.join(Lan.FAR);
        long own = client.entity();
        client.input("y", 1);
        lan.play(1);
        List<Float> drawn = new ArrayList<>();

        lan.sim.send(new Remove(own));
        lan.play(
                1,
                () -> Arrays.stream(client.simulation().entities("walker"))
                        .forEach(walker -> drawn.add(client.simulation().y(walker))));

        assertThat(drawn).isSorted().hasSizeBetween(3, 15);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aKnockInHindsightMovesTheTargetFromWhereItReallyIs(boolean thenThrows) {
        Lan knocking = new Lan("{}", setup -> {
            Replication net = setup.require(Replication.class);
            Component crates = setup.tag("crate");
            Hindsight hindsight = net.hindsight(crates, 0.5f);
            Space space = setup.space();
            setup.system(
                    "drift",
                    Phase.MOTION,
                    crates,
                    slots -> space.move(slots.first(), (float) setup.world().tick(), 0));
            setup.system("knock", Phase.COMBAT, net.withInput(), slots -> {
                Throwable thrown = catchThrowable(() -> hindsight.asSeenBy(slots.first(), shooter -> {
                    space.move(1, space.x(1), 0.5f);
                    checkState(!thenThrows);
                }));
                assertThat(thrown != null).isEqualTo(thenThrows);
            });
        });
        long crate = knocking.sim.spawn("crate", 0, 0);
        knocking.join(Lan.FAR);
        knocking.play(1);

        assertThat(List.of(knocking.sim.x(crate), knocking.sim.y(crate)))
                .containsExactly((float) knocking.sim.tick(), 0.5f);
    }

    @Test
    void aMistypedHostIsRefusedByName() {
        InetSocketAddress nowhere = InetSocketAddress.createUnresolved("mistyped.invalid", 1);

        assertThatThrownBy(() -> new Client(lan.sim.scenario(), new MemoryNetwork().open(), nowhere, "", 0))
                .hasMessageContaining("mistyped.invalid");
    }

    private static float largestStep(List<Float> positions) {
        return (float) IntStream.range(1, positions.size())
                .mapToDouble(i -> Math.abs(positions.get(i) - positions.get(i - 1)))
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.1f, 0.3f})
    void othersGlideWithNoJump(float loss) {
        Client watcher = lan.join(Lan.FAR.withLoss(loss));
        Client walker = lan.join(Lan.FAR.withLoss(loss));
        lan.play(2);
        wander(walker, 2);
        List<Float> drawn = new ArrayList<>();

        lan.play(120, () -> drawn.add(watcher.simulation().y(walker.entity())));

        assertThat(largestStep(drawn) / (10f / Lan.TICK_RATE))
                .as("of the top speed")
                .isBetween(0.9f, 1.2f);
    }

    @Test
    void headingsTurnTheShortWayAndNothingGlidesAcrossATeleport() {
        long crate = lan.sim.spawn("crate", 30, 30);
        Space space = lan.sim.get(Space.class);
        space.face(Entity.slot(crate), 1, -0.5f);
        Client client = lan.join(Lan.FAR);
        lan.play(1);
        Space view = client.simulation().get(Space.class);
        Set<Float> headings = new TreeSet<>();

        space.face(Entity.slot(crate), 1, 0.5f);
        lan.play(1, () -> headings.add(view.headingX(Entity.slot(crate))));
        lan.sim.send(new SetPosition(crate, 32, 30));
        lan.play(1, () -> assertThat(client.simulation().x(crate)).isIn(30f, 32f));

        assertThat(headings).anyMatch(x -> x > 0.97f).allMatch(x -> x > 0.88f);
    }

    @Property(seed = "1", tries = 500)
    void theQuickArcTangentAgreesWithTheJdks(
            @ForAll @IntRange(min = -1000, max = 1000) int x, @ForAll @IntRange(min = -1000, max = 1000) int y) {
        assertThat((double) Fields.degrees(x, y)).isCloseTo(Math.toDegrees(Math.atan2(y, x)), within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"0, true", "0.1, true", "0.4, false"})
    void aShotIsJudgedWhereItsTargetWasSeenWithinTheLimit(float delay, boolean hits, @TempDir Path folder) {
        Client shooter = lan.join(Conditions.PERFECT.withDelay(delay));
        long runner = lan.sim.spawn("walker", 2.5f, 12.5f);
        lan.play(3);
        List<Long> victims = new ArrayList<>();
        lan.sim.on(Lan.Hit.class, hit -> victims.add(hit.victim()));
        Recorder recorder = Recorder.to(folder.resolve("replay")).start(lan.sim);
        lan.sim.send(new MoveTo(runner, 100.5f, 12.5f));
        Simulation view = shooter.simulation();
        shooter.beforeTick(() -> {
            // The hook sees the frame before the one that the input is stamped with.
            float x = view.x(runner) + 10f / Lan.TICK_RATE;
            shooter.input("aim", (float) Math.toDegrees(Math.atan2(7, x - 5.5f)));
            shooter.input("fire", x > 3.5f && x < 9.5f ? 1 : 0);
        });
        lan.play(4);
        recorder.close();

        assertThat(victims).hasSizeGreaterThan(30).containsOnly(hits ? runner : Entity.NONE);
        assertThat(Replay.read(folder.resolve("replay")).play(lan.game).step(1000))
                .isEmpty();
    }

    @Test
    void aClientGainsNothingByAFastClockOrByCommandingOthers() {
        Client honest = lan.join(Lan.FAR);
        Client cheat = lan.join(Conditions.PERFECT);
        lan.sim.send(new SetPosition(honest.entity(), 5.5f, 20.5f));
        lan.sim.send(new SetPosition(cheat.entity(), 5.5f, 30.5f));
        List<Long> shouts = new ArrayList<>();
        lan.sim.on(Lan.Shouted.class, shout -> shouts.add(lan.sim.tick()));
        lan.play(1);
        lan.clients.forEach(client -> client.input("x", 1));
        lan.clients.remove(cheat);
        cheat.send(new Lan.Shout(honest.entity(), "forged"));
        IntStream.range(0, 20).forEach(i -> cheat.send(new Lan.Shout(cheat.entity(), "flood")));

        long start = lan.now;
        lan.play(5, () -> cheat.update(start + 3 * (lan.now - start)));

        assertThat(lan.sim.x(cheat.entity())).isBetween(50f, 5.5f + 5 * 10 + 0.01f);
        assertThat(shouts).hasSize(20).doesNotHaveDuplicates();
    }
}
