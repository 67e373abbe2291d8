package dev.tickwork.net.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Ended;
import dev.tickwork.Recorder;
import dev.tickwork.Remove;
import dev.tickwork.Replay;
import dev.tickwork.ReplayPlayer;
import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.Transport;
import dev.tickwork.net.link.UdpTransport;
import dev.tickwork.state.IntColumn;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Phase;
import dev.tickwork.world.SimulationException;
import dev.tickwork.world.Spawned;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest {
    private static final Scenario GAME = Table.game().build();
    private static final SessionSettings DEFAULT = SessionSettings.DEFAULT;

    private final Random random = new Random(1);

    /** By player, the amounts in the order sent. An amount ends in its player's number. */
    private final Map<Integer, List<Long>> sent = new TreeMap<>();

    private void stirNowAndThen(Table.Seat seat) {
        if (random.nextInt(12) == 0) {
            long amount = 10L * random.nextInt(1000) + seat.session.player();
            sent.computeIfAbsent(seat.session.player(), unused -> new ArrayList<>())
                    .add(amount);
            seat.session.send(new Table.Stir(amount));
        }
    }

    /** The seat must have the state and events of a simulation that was given the same commands and never went back. */
    private static void assertMatchesAPlainRun(Scenario game, Table.Seat seat) {
        Simulation plain = game.start(1);
        List<Object> events = new ArrayList<>();
        plain.on(Object.class, events::add);
        for (Table.Stirred stirred : seat.heard(Table.Stirred.class)) {
            plain.send(new Table.Stir(stirred.amount()), stirred.tick(), (int) (stirred.amount() % 10));
        }
        plain.step(seat.session.confirmedTick());
        assertThat(seat.sim.hash()).isEqualTo(plain.hash());
        assertThat(seat.events.stream()
                        .filter(event -> !(event instanceof PlayerLeft))
                        .toList())
                .isEqualTo(events);
    }

    @ParameterizedTest
    @CsvSource({"2, 0.1", "3, 0.3", "8, 0.1"})
    void everyPeerGetsTheRunOfOnePlainSimulation(int players, float loss) {
        Table table = Table.of(players, GAME, Table.BAD.withLoss(loss));
        table.run(30, this::stirNowAndThen);
        table.run(2);
        table.close();
        assertThat(sent).hasSize(players);
        for (Table.Seat seat : table.seats) {
            assertThat(seat.session.figures().rollbacks()).isGreaterThan(50);
            assertThat(seat.heard(Table.Stirred.class))
                    .isEqualTo(table.seats.get(0).heard(Table.Stirred.class));
            assertThat(seat.heard(Table.Stirred.class).stream()
                            .map(Table.Stirred::amount)
                            .collect(Collectors.groupingBy(amount -> (int) (amount % 10))))
                    .isEqualTo(sent);
            assertMatchesAPlainRun(GAME, seat);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 30", "2, 60", "8, 30", "8, 60"})
    void theDefaultsKeepFullSpeedOnABadLink(int players, int tickRate) {
        Table table = Table.of(players, Table.game().set("tickRate", tickRate).build(), Table.BAD);
        table.run(10);
        Table.Seat guest = table.seats.get(1);
        long tick = guest.sim.tick();
        long stalled = guest.session.figures().stalledTicks();
        table.run(60, this::stirNowAndThen);
        assertThat(guest.session.figures().stalledTicks()).isEqualTo(stalled);
        assertThat(guest.sim.tick() - tick).isCloseTo(60L * tickRate, within(60L * tickRate / 100));
    }

    @Test
    void playsOverUdpOnLoopback() throws Exception {
        try (Transport door = UdpTransport.open(0);
                Transport plug = UdpTransport.open(0)) {
            Table table = new Table(Conditions.PERFECT);
            Simulation first = GAME.start(1);
            Simulation second = GAME.start(1);
            table.seats.add(new Table.Seat(first, Session.host(first, door, 2)));
            table.seats.add(new Table.Seat(second, Session.join(second, plug, door.address())));
            for (int frame = 0; frame < 300; frame++) {
                table.run(1 / 60.0, this::stirNowAndThen);
                Thread.sleep(1);
            }
            table.close();
            for (Table.Seat seat : table.seats) {
                assertThat(seat.heard(Table.Stirred.class)).hasSizeGreaterThan(10);
                assertMatchesAPlainRun(GAME, seat);
            }
        }
    }

    @Test
    void silenceCostsAFewBytesATickAndNoRollback() {
        Table table = Table.of(2, GAME, Table.BAD);
        table.run(30);
        Table.Seat guest = table.seats.get(1);
        assertThat(guest.session.figures().rollbacks()).isZero();
        assertThat(guest.session.figures().payloadBytes()).isBetween(1L, 8 * guest.sim.tick());
    }

    @Test
    void aRollbackAcrossASpawnGivesTheLateOneItsPlace() {
        Table table = Table.of(2, GAME, Conditions.PERFECT.withDelay(0.3f));
        table.run(20);
        Table.Seat host = table.seats.get(0);
        table.seats.get(1).session.send(new Spawn("rock", 1, 0));
        table.run(0.1);
        host.session.send(new Spawn("rock", 2, 0));
        table.run(0.15);
        long guessed = host.sim.entities("rock")[0];
        assertThat(host.sim.x(guessed)).isEqualTo(2);
        assertThat(host.heard(Spawned.class)).isEmpty();

        table.run(1);
        for (Table.Seat seat : table.seats) {
            long[] rocks = seat.sim.entities("rock");
            assertThat(rocks).hasSize(2).startsWith(guessed);
            assertThat(seat.sim.x(guessed)).isEqualTo(1);
            assertThat(seat.sim.x(rocks[1])).isEqualTo(2);
            assertThat(seat.heard(Spawned.class)).extracting(Spawned::entity).containsExactly(rocks[0], rocks[1]);
        }
    }

    @Test
    void aFastClockIsHeldBackSoThatBothRollBackAlike() {
        Table table = Table.of(2, GAME, Table.BAD);
        table.seats.get(1).clockRate = 1.005;
        table.run(200, this::stirNowAndThen);
        assertThat(table.seats.get(1).sim.tick())
                .isCloseTo(table.seats.get(0).sim.tick(), within(2L));
        assertThat((double) table.seats.get(1).session.figures().replayedTicks()
                        / table.seats.get(0).session.figures().replayedTicks())
                .isBetween(0.67, 1.5);
    }

    @Test
    void waitsAtTheEdgeOfTheWindowAndThenGoesOn() {
        Table table = new Table(Conditions.PERFECT);
        SessionSettings narrow = new SessionSettings(0, 8);
        Table.Seat host = table.host(GAME.start(1), 2, narrow);
        Table.Seat guest = table.join(GAME.start(1), narrow);
        table.run(2, this::stirNowAndThen);
        guest.isAway = true;
        table.run(2, this::stirNowAndThen);
        long stuck = host.sim.tick();
        assertThat(stuck).isEqualTo(host.session.confirmedTick() + 8);
        guest.isAway = false;
        table.run(2, this::stirNowAndThen);
        table.close();
        assertThat(host.sim.tick()).isGreaterThan(stuck + 40);
        table.seats.forEach(seat -> assertMatchesAPlainRun(GAME, seat));
    }

    @Test
    void aGuestThatVanishesLeavesAtOneTickForAll() {
        Table table = Table.of(4, GAME, Table.BAD);
        table.run(5, this::stirNowAndThen);
        Table.Seat lost = table.seats.remove(2);
        table.run(30, this::stirNowAndThen);
        Table.Seat host = table.seats.get(0);
        PlayerLeft left = host.heard(PlayerLeft.class).get(0);
        assertThat(left.player()).isEqualTo(lost.session.player());
        assertThat(left.reason()).isNotEmpty();
        table.close();
        for (Table.Seat seat : table.seats) {
            assertThat(seat.heard(PlayerLeft.class)).containsExactly(left);
            assertThat(seat.events.indexOf(left)).isEqualTo(host.events.indexOf(left));
            assertThat(seat.sim.tick()).isGreaterThan(left.tick() + 300);
            assertMatchesAPlainRun(GAME, seat);
        }
    }

    @Test
    void aHostThatVanishesLeavesEachGuestAConfirmedTickToPlayOnFrom() {
        Table table = Table.of(3, GAME, Table.BAD);
        table.run(5, this::stirNowAndThen);
        table.seats.remove(0);
        table.run(30, this::stirNowAndThen);
        for (Table.Seat seat : table.seats) {
            assertThat(seat.session.state()).isEqualTo(Session.State.CLOSED);
            assertThat(seat.session.reason()).startsWith("the host is gone: ");
            assertMatchesAPlainRun(GAME, seat);
            seat.sim.step();
            assertThat(seat.sim.tick()).isEqualTo(seat.session.confirmedTick() + 1);
        }
    }

    @Test
    void aGuessedEndIsTakenBackAndARealOneStopsAllAtOneTick() {
        Scenario game = Table.game().set("end", "count('rock') == 1").build();
        Table table = Table.of(3, game, Conditions.PERFECT.withDelay(0.3f));
        table.run(20);
        Table.Seat host = table.seats.get(0);
        table.seats.get(1).session.send(new Spawn("rock", 1, 0));
        table.seats.get(1).session.send(new Spawn("rock", 2, 0));
        table.run(0.1);
        host.session.send(new Spawn("rock", 3, 0));
        table.run(0.15);
        assertThat(host.sim.isOver()).isTrue();
        table.run(3);
        assertThat(host.sim.isOver()).isFalse();

        host.session.send(new Remove(host.sim.entities("rock")[0]));
        host.session.send(new Remove(host.sim.entities("rock")[1]));
        table.run(3);
        for (Table.Seat seat : table.seats) {
            assertThat(seat.session.state()).isEqualTo(Session.State.OVER);
            assertThat(seat.heard(Ended.class)).containsExactly(new Ended(host.sim.tick()));
            assertThat(seat.sim.hash()).isEqualTo(host.sim.hash());
        }
    }

    private static Simulation withAClockThatSlipsAt(long tick) {
        return Table.game()
                .set("entities", "[{\"prefab\": \"rock\", \"count\": 3000}]")
                .use(setup -> {
                    IntColumn shown = setup.tag("rock").ints("shown", 0);
                    setup.system(
                            "clock",
                            Phase.MINDS,
                            () -> shown.set(2, setup.world().tick() < tick ? 5 : 6));
                })
                .build()
                .start(1);
    }

    @Test
    void aDesyncStopsEveryoneAndNamesTickEntityColumnAndValues() {
        Table table = new Table(Table.BAD);
        table.host(withAClockThatSlipsAt(1000), 3, DEFAULT);
        table.join(withAClockThatSlipsAt(1000), DEFAULT);
        Table.Seat odd = table.join(withAClockThatSlipsAt(40), DEFAULT);
        table.run(30, this::stirNowAndThen);
        for (Table.Seat seat : table.seats) {
            assertThat(seat.session.state()).isEqualTo(Session.State.DESYNC);
            assertThat(seat.session.reason())
                    .isEqualTo("tick 40 differs between the host and player " + odd.session.player()
                            + ":\n  entity 2.1, tag:rock.shown: 5 against 6");
        }
    }

    @Test
    void routesASendToTheSimulationAndRefusesEveryOtherChange(@TempDir Path folder) {
        Table table = Table.of(2, GAME, Table.BAD);
        table.run(3);
        Simulation sim = table.seats.get(1).sim;
        sim.send(new Table.Stir(1));
        Snapshot snapshot = sim.snapshot();
        Save save = Save.of(sim);
        List<Runnable> changes = List.of(
                sim::step,
                () -> sim.spawn("rock", 0, 0),
                () -> sim.send(new Table.Stir(1), 500, 0),
                () -> sim.restore(snapshot),
                () -> sim.load(save),
                () -> sim.record(5, 1),
                () -> Session.host(sim, table.plug(), 2),
                () -> Recorder.to(folder.resolve("late.replay")).start(sim));
        changes.forEach(change -> assertThatThrownBy(change::run).hasMessageContaining("shared with peers"));
        assertThatThrownBy(() -> sim.reload(GAME)).isInstanceOf(IllegalStateException.class);
        table.run(2);
        table.close();
        for (Table.Seat seat : table.seats) {
            assertThat(seat.heard(Table.Stirred.class)).hasSize(1);
            assertMatchesAPlainRun(GAME, seat);
        }
    }

    @Test
    void spreadsAFloodOverTicksAndRefusesWhatIsPastTheLimits() {
        Table table = Table.of(8, GAME, Table.BAD);
        table.run(5);
        Session guest = table.seats.get(1).session;
        assertThatThrownBy(() -> guest.send(new Spawn("x".repeat(600), 0, 0)))
                .hasMessageContaining("at most 512 bytes");
        for (Table.Seat seat : table.seats) {
            LongStream.range(0, 4096).forEach(i -> seat.session.send(new Table.Stir(10 * i + seat.session.player())));
        }
        assertThatThrownBy(() -> guest.send(new Table.Stir(1))).hasMessageContaining("4096 commands are waiting");
        table.run(40);
        for (Table.Seat seat : table.seats) {
            assertThat(seat.heard(PlayerLeft.class)).isEmpty();
            assertThat(seat.heard(Table.Stirred.class).size()).isEqualTo(8 * 4096);
        }
    }

    @Test
    void aTickThatThrowsClosesTheSessionAtAWholeTick() {
        Table table = Table.of(2, GAME, Table.BAD);
        table.run(3, this::stirNowAndThen);
        Table.Seat host = table.seats.get(0);
        host.session.send(new Table.Stir(Long.MIN_VALUE));
        assertThatThrownBy(() -> table.run(1)).isInstanceOf(SimulationException.class);
        assertThat(host.session.reason()).contains("the spoon broke");
        assertMatchesAPlainRun(GAME, host);
    }

    @Test
    void aRecorderWritesTheSameFileAsOnAPlainRun(@TempDir Path folder) {
        Table table = new Table(Table.BAD);
        Simulation sim = GAME.start(1);
        Recorder recorder =
                Recorder.to(folder.resolve("shared")).keyFrameEvery(100).start(sim);
        Table.Seat host = table.host(sim, 2, DEFAULT);
        table.join(GAME.start(1), DEFAULT);
        table.run(20, seat -> {
            if (seat != host) {
                stirNowAndThen(seat);
            }
        });
        table.close();
        sim.step(5);
        recorder.close();
        assertThat(host.session.figures().rollbacks()).isGreaterThan(20);

        Simulation plain = GAME.start(1);
        Recorder plainRecorder =
                Recorder.to(folder.resolve("plain")).keyFrameEvery(100).start(plain);
        for (Table.Stirred stirred : host.heard(Table.Stirred.class)) {
            plain.step(stirred.tick() - 1 - plain.tick());
            plain.send(new Table.Stir(stirred.amount()), stirred.tick(), 1);
        }
        plain.step(sim.tick() - plain.tick());
        plainRecorder.close();
        assertThat(folder.resolve("shared")).hasSameBinaryContentAs(folder.resolve("plain"));

        ReplayPlayer player = Replay.read(folder.resolve("shared")).play(GAME);
        assertThat(player.step(sim.tick())).isEmpty();
        assertThat(player.simulation().hash()).isEqualTo(sim.hash());
    }
}
