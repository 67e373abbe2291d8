package dev.tickwork.net.link;

import static dev.tickwork.net.link.Connection.State.CLOSED;
import static dev.tickwork.net.link.Connection.State.CONNECTING;
import static dev.tickwork.net.link.Connection.State.OPEN;
import static dev.tickwork.net.link.Rig.CHANNELS;
import static dev.tickwork.net.link.Rig.CONTENT;
import static dev.tickwork.net.link.Rig.URGENT;
import static dev.tickwork.net.link.Rig.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HandshakeTest {
    private final Rig rig = new Rig(2);

    @Test
    void theTicketChoosesTheAttachmentAndEarlyMessagesWait() {
        rig.admission = (from, ticket) -> Verdict.accept(CONTENT, CHANNELS, ticket);
        byte[] ticket = Rig.noise(new Random(1), 1024);
        var port = new Rig.Tap(rig.network.open());
        var client = rig.dial(port, CONTENT, ticket, CHANNELS);
        assertThat(client.state()).isEqualTo(CONNECTING);
        assertThat(client.send(URGENT, number(5))).isTrue();
        rig.run(0.1);

        var server = rig.accepted.get(0);
        assertThat(server.attachment()).isEqualTo(ticket);
        assertThat(server.address()).isEqualTo(port.address());
        assertThat(server.poll(URGENT)).isEqualTo(number(5));
    }

    @Property(seed = "1", tries = 50)
    void anAwfulLinkMakesOneConnectionAndAsksOnce(@ForAll long seed) {
        var fresh = new Rig();
        fresh.connect(Rig.AWFUL.withDuplication(0.9f), seed);
        fresh.run(1);
        assertThat(fresh.accepted).hasSize(1);
        assertThat(fresh.admissions).isEqualTo(1);
    }

    @Test
    void aRefusalCarriesTheGamesTextAndIsDecidedOnce() {
        rig.admission = (from, ticket) -> Verdict.refuse("закрыто\u001b" + "界".repeat(500));
        var client = rig.dial(new SimulatedLink(rig.network.open(), Rig.AWFUL.withDuplication(1), 1));
        rig.run(5);
        assertThat(client.reason()).matches("refused: закрыто 界{58}");
        assertThat(rig.admissions).isEqualTo(1);
        assertThat(rig.serverPort.sent).allMatch(answer -> answer.length < Wire.PADDED);
    }

    @Test
    void otherContentOrOtherChannelsAreRefused() {
        rig.dial(rig.network.open(), CONTENT + 1, new byte[0], CHANNELS);
        rig.dial(rig.network.open(), CONTENT, new byte[0], Lists.reverse(CHANNELS));
        rig.run(0.1);
        assertThat(rig.clients).extracting(Connection::reason).containsExactly("other content", "other content");
        assertThat(rig.accepted).isEmpty();
    }

    @Test
    void anotherProtocolIsToldSo() {
        var port = new Rig.Tap(rig.network.open());
        var client = rig.dial(port);
        client.flush(rig.now);
        rig.serverPort.receive(rig.now, ByteBuffer.allocate(0));
        send(port, Wire.request(ByteBuffer.wrap(port.sent.get(0)).getLong(4), Wire.PROTOCOL + 1));
        rig.step();
        assertThat(client.reason()).isEqualTo("other protocol");
    }

    @Test
    void aFullServerSaysSoUntilSomeoneLeaves() {
        var first = rig.connect();
        rig.connect();
        var third = rig.dial(rig.network.open());
        rig.run(0.1);
        assertThat(third.reason()).isEqualTo("full");
        assertThat(rig.admissions).isEqualTo(2);

        first.client().close(rig.now, "");
        assertThat(rig.connect().server().state()).isEqualTo(OPEN);
        assertThat(first.server().reason()).isEqualTo("left");
    }

    @Test
    void aLeaveBringsLastWordsAndItsReasonThroughADelay() {
        var pair = rig.connect(Conditions.PERFECT.withDelay(0.1f), 1);
        pair.client().send(URGENT, number(9));
        pair.client().close(rig.now, "bedtime");
        pair.link().close();
        rig.step();
        assertThat(pair.server().reason()).isEqualTo("left: bedtime");
        assertThat(pair.server().poll(URGENT)).isEqualTo(number(9));
        assertThat(pair.server().send(URGENT, number(1))).isFalse();
    }

    @Test
    void aClosedListenerTellsItsClientsAndAnswersNoOne() {
        var pair = rig.connect();
        rig.listener.close(rig.now);
        var late = rig.dial(rig.network.open());
        rig.run(11);
        assertThat(pair.client().reason()).isEqualTo("left: the server closed");
        assertThat(late.reason()).isEqualTo("timed out");
    }

    @Test
    void aClientThatVanishesTimesOutAndFreesItsSeat() {
        var gone = rig.connect();
        var staying = rig.connect();
        gone.link().close();
        rig.run(9.5);
        assertThat(gone.server().state()).isEqualTo(OPEN);
        rig.run(1);
        assertThat(gone.server().reason()).isEqualTo("timed out");
        assertThat(staying.server().state()).isEqualTo(OPEN);
        assertThat(rig.connect().server().state()).isEqualTo(OPEN);
    }

    @Test
    void aClientThatRestartsOnItsPortGetsIntoAFullServerAndItsOldPacketsDoNothing() {
        rig.connect();
        var old = rig.connect();
        var recording = List.copyOf(old.tap().sent);
        rig.clients.remove(old.client());
        var restarted = rig.dial(old.tap());
        rig.run(0.1);
        recording.forEach(packet -> send(old.tap(), packet));
        rig.run(1);

        assertThat(old.server().reason()).isEqualTo("replaced by a new connection");
        assertThat(restarted.state()).isEqualTo(OPEN);
        assertThat(rig.accepted).extracting(Connection::state).containsExactly(OPEN, CLOSED, OPEN);
    }

    @Test
    void aHandshakeReplayedDuringOrAfterAConnectionMakesNoOther() {
        var pair = rig.connect();
        var recording = List.copyOf(pair.tap().sent);
        var stranger = rig.network.open();
        for (int second = 0; second < 15; second++) {
            recording.forEach(packet -> send(pair.tap(), packet));
            recording.forEach(packet -> send(stranger, packet));
            rig.run(1);
            if (second == 2) {
                assertThat(pair.server().state()).isEqualTo(OPEN);
                pair.client().close(rig.now, "");
            }
        }
        assertThat(rig.admissions).isEqualTo(1);
    }

    @Test
    void aCookieIsGoodForOneAddressAndTokenAndForTenSeconds() {
        var cookies = new Cookies();
        var address = rig.network.open().address();
        byte[] cookie = cookies.issue(0, address, 7);
        assertThat(cookies.serial(Seconds.toNanos(9.9), address, 7, cookie)).isEqualTo(1);
        assertThat(cookies.serial(Seconds.toNanos(10), address, 7, cookie)).isZero();
        assertThat(cookies.serial(0, address, 8, cookie)).isZero();
        assertThat(cookies.serial(0, rig.serverPort.address(), 7, cookie)).isZero();
        assertThat(new Cookies().serial(0, address, 7, cookie)).isZero();
        for (int i = 0; i < cookie.length; i++) {
            byte[] altered = cookie.clone();
            altered[i] ^= 1;
            assertThat(cookies.serial(0, address, 7, altered)).isZero();
        }
    }

    @Test
    void anAttemptPushedOutByAFloodIsStillNotJudgedAgain() {
        var attempts = new Attempts();
        for (int serial = 1; serial <= Attempts.CAPACITY + 1; serial++) {
            attempts.record(0, serial, "full");
        }
        assertThat(attempts.refusal(1)).isNull();
        assertThat(attempts.isNew(1)).isFalse();
        assertThat(attempts.isNew(Attempts.CAPACITY + 2)).isTrue();
    }

    @Test
    void anUnprovenAddressGetsLessThanItSent() {
        var stranger = rig.network.open();
        byte[] request = Wire.request(1, Wire.PROTOCOL);
        send(stranger, Wire.seal(Arrays.copyOf(request, 20), Wire.UNNUMBERED));
        rig.step();
        assertThat(rig.serverPort.sent).isEmpty();

        send(stranger, request);
        rig.run(5);
        assertThat(rig.serverPort.sent).hasSize(1).allMatch(answer -> answer.length < request.length);
        assertThat(rig.admissions).isZero();
    }

    @Test
    void anAdmissionThatThrowsDoesSoOnceAndTheClientIsRefused() {
        rig.admission = (from, ticket) -> {
            throw new IllegalStateException("no database");
        };
        var client = rig.dial(rig.network.open());
        assertThatThrownBy(() -> rig.run(1)).hasMessage("no database");
        rig.run(1);
        assertThat(client.reason()).isEqualTo("refused");
    }

    @Test
    void theEndThatLeavesIsClosedTooAndSendsNoMore() {
        Connection client = rig.connect().client();

        client.close(rig.now, "bedtime");

        assertThat(client.reason()).isEqualTo("left: bedtime");
        assertThat(client.send(Rig.URGENT, new byte[1])).isFalse();
    }

    @Test
    void aClientTimesOutWhetherItOnlyReceivesOrOnlyFlushes() {
        Connection listening = rig.connect().client();
        Connection talking = rig.connect().client();

        listening.receive(rig.now + Connection.TIME_OUT);
        talking.flush(rig.now + Connection.TIME_OUT);

        assertThat(List.of(listening.reason(), talking.reason())).containsOnly("timed out");
    }

    @Test
    void aTicketThatWouldNotFitIsRefusedAtOnce() {
        assertThatThrownBy(() -> rig.dial(rig.network.open(), Rig.CONTENT, new byte[1025], Rig.CHANNELS))
                .hasMessage("a ticket can have up to 1024 bytes, got 1025");
    }

    private void send(Transport from, byte[] datagram) {
        from.send(rig.now, rig.serverPort.address(), datagram, datagram.length);
    }
}
