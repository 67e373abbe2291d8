package dev.tickwork.net.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.net.link.Conditions;
import dev.tickwork.net.link.Connection;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whom a host lets in, and whom it drops. */
class MembershipTest {
    private static final Scenario GAME = Table.game().build();
    private static final SessionSettings DEFAULT = SessionSettings.DEFAULT;

    @Test
    void refusesAGuestThatWouldStartDifferentlyAndSaysHow() {
        Table table = new Table(Conditions.PERFECT);
        Table.Seat host = table.host(GAME.start(1), 2, DEFAULT);
        Simulation withRock = GAME.start(1);
        withRock.spawn("rock", 0, 0);
        Simulation withPlan = GAME.start(1);
        withPlan.send(new Table.Stir(1), 50, 0);
        Map<Table.Seat, String> reasons = Map.of(
                table.join(Table.game().set("tickRate", 20).build().start(1), DEFAULT), "content",
                table.join(GAME.start(2), DEFAULT), "the host's seed is 1, not 2",
                table.join(withRock, DEFAULT), "starting state",
                table.join(withPlan, DEFAULT), "starting state",
                table.join(GAME.start(1), new SessionSettings(2, 9)), "the host's window is 24, not 9");
        table.run(2);
        reasons.forEach((seat, reason) ->
                assertThat(seat.session.reason()).startsWith("cannot join: ").contains(reason));
        assertThat(host.session.state()).isEqualTo(Session.State.WAITING);

        Table.Seat welcome = table.join(GAME.start(1), DEFAULT);
        table.run(2);
        welcome.session.close(table.now);
        Table.Seat late = table.join(GAME.start(1), DEFAULT);
        table.run(2);
        assertThat(late.session.reason()).contains("has begun");
        assertThat(host.heard(PlayerLeft.class)).extracting(PlayerLeft::player).containsExactly(1);
    }

    @Test
    void aGuestThatLeavesBeforeTheStartFreesItsPlace() {
        Table table = new Table(Conditions.PERFECT);
        table.host(GAME.start(1), 3, DEFAULT);
        table.join(GAME.start(1), DEFAULT);
        table.run(1);
        table.seats.remove(1).session.close(table.now);
        table.run(1);
        table.join(GAME.start(1), DEFAULT);
        table.join(GAME.start(1), DEFAULT);
        table.run(1);
        assertThat(table.seats).extracting(seat -> seat.session.player()).containsExactlyInAnyOrder(0, 1, 2);
    }

    static Stream<Consumer<Peer>> mistakes() {
        return Stream.of(
                peer -> peer.sendTurn(1, new byte[] {1, 2, 3}),
                peer -> peer.sendTurn(1, new byte[600]),
                peer -> IntStream.range(0, 200).forEach(i -> peer.sendTurn(1, new byte[0])),
                peer -> IntStream.range(0, 1100).forEach(i -> peer.sendHash(0)),
                peer -> peer.sendLeft(0, "not for a guest to say"),
                peer -> peer.connection.send(Peer.PLAY, new byte[] {-1}));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aGuestThatBreaksTheProtocolIsDroppedAndTheRestPlayOn(Consumer<Peer> mistake) {
        assertDropped(mistake, 3, "broke the protocol");
    }

    @Test
    void aGuestThatOnlyKeepsItsConnectionAliveIsDropped() {
        assertDropped(silent -> {}, 19, "held up the game");
    }

    private static void assertDropped(Consumer<Peer> mistake, int seconds, String reason) {
        Table table = new Table(Conditions.PERFECT);
        table.host(GAME.start(1), 3, DEFAULT);
        table.join(GAME.start(1), DEFAULT);
        byte[] ticket = Terms.of(GAME.start(1), DEFAULT).toTicket();
        Connection line =
                Connection.dial(table.plug(), table.door.address(), GAME.contentHash(), ticket, Peer.CHANNELS, 0);
        Peer faulty = new Peer(line, Peer.HOST, 0);
        for (int frame = 0; frame < 60 * seconds; frame++) {
            if (frame == 60) {
                mistake.accept(faulty);
                faulty.post();
            }
            line.receive(table.now);
            line.flush(table.now);
            table.run(1 / 60.0);
        }
        for (Table.Seat seat : table.seats) {
            assertThat(seat.heard(PlayerLeft.class).get(0).reason()).contains(reason);
            assertThat(seat.session.confirmedTick()).isGreaterThan(50);
        }
    }
}
