package dev.tickwork.net.link;

import static dev.tickwork.net.link.Rig.LOOSE;
import static dev.tickwork.net.link.Rig.PATIENT;
import static dev.tickwork.net.link.Rig.URGENT;
import static dev.tickwork.net.link.Rig.drain;
import static dev.tickwork.net.link.Rig.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelsTest {
    private final Rig rig = new Rig();
    private final Rig.Pair pair = rig.connect();
    private final Connection client = pair.client();
    private final Connection server = pair.server();
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1159, 1160, 1161, 2320, 2321, Connection.MAX_MESSAGE})
    void aMessageOfAnySizeComesWhole(int size) {
        byte[] message = Rig.noise(random, size);
        for (int channel : new int[] {LOOSE, URGENT, PATIENT}) {
            client.send(channel, message);
            rig.run(1);
            assertThat(drain(server, channel)).containsExactly(message);
        }
    }

    @Test
    void aMessageAboveTheLimitIsRefusedAndTheChannelLivesOn() {
        assertThatThrownBy(() -> client.send(URGENT, new byte[Connection.MAX_MESSAGE + 1]))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("262145");
        client.send(URGENT, number(1));
        rig.step();
        assertThat(drain(server, URGENT)).containsExactly(number(1));
    }

    @Test
    void theSenderMayReuseItsArray() {
        byte[] message = number(1);
        client.send(URGENT, message);
        message[3] = 2;
        rig.step();
        assertThat(server.poll(URGENT)).isEqualTo(number(1));
    }

    @Test
    void theLongestMessageCrossesAnAwfulLinkWithoutHoldingUpAnotherChannel() {
        pair.link().set(Rig.AWFUL);
        byte[] world = Rig.noise(random, Connection.MAX_MESSAGE);
        server.send(PATIENT, world);
        server.send(URGENT, number(7));
        rig.until(() -> client.poll(URGENT) != null);
        assertThat(client.poll(PATIENT)).isNull();

        rig.until(() -> server.unacknowledged(PATIENT) == 0);
        assertThat(client.poll(PATIENT)).isEqualTo(world);
    }

    @Test
    void onlyTheLostPartsOfALongMessageGoAgainEvenWithResendZero() {
        pair.link().set(Conditions.PERFECT.withDelay(0.1f).withLoss(0.1f));
        rig.run(5);
        server.send(URGENT, new byte[Connection.MAX_MESSAGE]);
        rig.until(() -> server.unacknowledged(URGENT) == 0);
        // Headers and a tenth lost make 1.16 at best.
        assertThat((double) server.traffic().sentBytes() / Connection.MAX_MESSAGE)
                .isLessThan(1.35);
    }

    @Test
    void aReliableChannelThatIsNotPolledPushesBackAndLosesNothing() {
        pair.link().set(Rig.AWFUL);
        int sent = 0;
        for (int i = 0; i < 1200; i++) {
            while (client.send(PATIENT, number(sent))) {
                sent++;
            }
            rig.step();
        }
        assertThat(sent).isEqualTo(Lane.MAX_QUEUED_FRAMES + ReliableLane.WINDOW);

        var got = new ArrayList<Integer>();
        while (client.unacknowledged(PATIENT) > 0) {
            drain(server, PATIENT).forEach(message -> got.add(Ints.fromByteArray(message)));
            rig.step();
        }
        drain(server, PATIENT).forEach(message -> got.add(Ints.fromByteArray(message)));
        assertThat(got).isEqualTo(IntStream.range(0, sent).boxed().toList());
    }

    @Test
    void anUnreliableChannelThatIsNotPolledDropsItsOldest() {
        for (int i = 0; i < 3000; i++) {
            client.send(LOOSE, number(i));
        }
        rig.run(1);
        assertThat(drain(server, LOOSE).stream().map(Ints::fromByteArray).toList())
                .isEqualTo(IntStream.range(3000 - 1024, 3000).boxed().toList());
    }

    @Test
    void aQueueHoldsAMegabyte() {
        byte[] large = new byte[Connection.MAX_MESSAGE];
        assertThat(IntStream.range(0, 9).filter(i -> client.send(LOOSE, large))).hasSize(4);
        assertThat(IntStream.range(0, 9).filter(i -> client.send(URGENT, large)))
                .hasSize(4);
    }

    @Test
    void aFlushSendsEightPacketsAtMostAndOneIntoSilence() {
        pair.tap().sent.clear();
        client.send(LOOSE, new byte[Connection.MAX_MESSAGE]);
        client.flush(rig.now);
        assertThat(pair.tap().sent).hasSize(8);
        client.flush(rig.now + Seconds.toNanos(2));
        assertThat(pair.tap().sent).hasSize(9);
    }

    @Test
    void resendZeroRidesInEveryPacketAndAnIntervalIsKept() {
        pair.link().set(Conditions.PERFECT.withLoss(1));
        pair.tap().sent.clear();
        client.send(URGENT, new byte[100]);
        client.send(PATIENT, new byte[300]);
        for (int i = 0; i < 30; i++) {
            client.send(LOOSE, number(i));
            rig.step();
        }
        assertThat(pair.tap().sent).hasSize(30).allMatch(packet -> packet.length > 100);
        assertThat(IntStream.range(0, 30).filter(i -> pair.tap().sent.get(i).length > 400))
                .containsExactly(0, 12, 24);
    }

    @Test
    void snapshotsCarryTheAcknowledgementsAtUpTo22BytesAPacket() {
        pair.link().set(Conditions.PERFECT.withDelay(0.1f).withLoss(0.3f));
        rig.run(1);
        rig.serverPort.sent.clear();
        for (int i = 0; i < 600; i++) {
            if (i % 3 == 0) {
                server.send(LOOSE, new byte[300]);
            }
            client.send(URGENT, number(i));
            rig.step();
        }
        assertThat(rig.serverPort.sent).hasSize(200).allMatch(packet -> packet.length <= 322);
        assertThat(client.unacknowledged(URGENT)).isLessThan(60);
    }

    @Test
    void theOverheadHoldsWithTheMostChannels() {
        var packet =
                new Packet(1, new Packet.Ack(0, 0, 0), List.of(new Frame(255, Frame.Kind.MESSAGE, 0, new byte[100])));
        assertThat(packet.write(1, Collections.nCopies(256, Channel.UNRELIABLE)))
                .hasSize(122);
    }

    @Test
    void smallReliableMessagesCostTenBitsEach() {
        pair.tap().sent.clear();
        for (int i = 0; i < 80; i++) {
            client.send(PATIENT, number(i));
        }
        rig.step();
        assertThat(pair.tap().sent).hasSize(1);
        assertThat(pair.tap().sent.get(0).length).isLessThanOrEqualTo(22 + 80 * 4 + 80 * 10 / 8);
    }

    @Test
    void anIdleConnectionSendsFourPacketsASecond() {
        rig.run(1);
        pair.tap().sent.clear();
        rig.run(30);
        assertThat(pair.tap().sent).hasSize(120);
        assertThat(server.state()).isEqualTo(Connection.State.OPEN);
    }

    @Test
    void fortyThousandPacketsPassBetweenTwoReliableMessages() {
        pair.link().set(Conditions.PERFECT.withDelay(0.1f).withLoss(0.1f));
        long before = pair.tap().count;
        client.send(PATIENT, number(1));
        for (int i = 0; i < 40_000; i++) {
            client.send(LOOSE, number(i));
            rig.step();
        }
        assertThat(pair.tap().count - before).isGreaterThanOrEqualTo(40_000);
        client.send(PATIENT, number(2));
        rig.run(2);
        assertThat(drain(server, PATIENT)).containsExactly(number(1), number(2));
    }

    @Test
    void sequenceNumbersWrapAndPacketsFromBeforeTheWrapStayDead() {
        pair.link().set(Rig.AWFUL);
        int next = 0;
        for (int i = 0; i < 70_000; i++) {
            assertThat(client.send(PATIENT, number(i))).isTrue();
            if (i % 20 == 0) {
                byte[] old = pair.tap().sent.get(random.nextInt(pair.tap().sent.size()));
                pair.link().send(rig.now, client.address(), old, old.length);
            }
            rig.step();
            next = expectFrom(next, server);
        }
        rig.until(() -> client.unacknowledged(PATIENT) == 0);
        assertThat(expectFrom(next, server)).isEqualTo(70_000);
        assertThat(pair.tap().count).isGreaterThan(1 << 16);
    }

    @Test
    void aConnectionLastsADayAtFourFramesASecond() {
        lastsADay(4);
    }

    @Test
    @Tag("soak")
    void aConnectionLastsADayAtSixtyFramesASecond() {
        lastsADay(60);
    }

    private void lastsADay(int framesASecond) {
        pair.link().set(Conditions.PERFECT.withDelay(0.1f).withJitter(0.02f).withLoss(0.1f));
        rig.frame = 1_000_000_000L / framesASecond;
        int seconds = 24 * 60 * 60;
        int next = 0;
        for (int second = 0; second < seconds; second++) {
            server.send(PATIENT, number(second));
            for (int frame = 0; frame < framesASecond; frame++) {
                client.send(LOOSE, number(frame));
                rig.step();
            }
            next = expectFrom(next, client);
        }
        rig.run(5);
        assertThat(expectFrom(next, client)).isEqualTo(seconds);
        assertThat(client.state()).isEqualTo(Connection.State.OPEN);
    }

    private static int expectFrom(int first, Connection connection) {
        int next = first;
        for (byte[] message : drain(connection, PATIENT)) {
            assertThat(Ints.fromByteArray(message)).isEqualTo(next++);
        }
        return next;
    }

    @Test
    void theFiguresMatchTheLink() {
        pair.link().set(Conditions.PERFECT.withDelay(0.1f).withLoss(0.2f));
        rig.frame = 1_000_000;
        for (int i = 0; i < 400; i++) {
            server.send(LOOSE, new byte[300]);
            rig.run(0.05);
        }
        assertThat(server.traffic().roundTrip()).isCloseTo(0.2f, within(0.006f));
        assertThat(client.traffic().roundTrip()).isCloseTo(0.2f, within(0.006f));
        assertThat(client.traffic().jitter()).isLessThan(0.003f);
        assertThat(client.traffic().loss()).isCloseTo(0.2f, within(0.07f));
        assertThat(server.traffic().sentBitsPerSecond()).isBetween(20 * 8 * (28 + 318f), 20 * 8 * (28 + 322f));
        assertThat(client.traffic().sentBytes())
                .isEqualTo(pair.tap().sent.stream()
                        .mapToLong(packet -> packet.length + 28)
                        .sum());
    }

    @Test
    void anUnreliableChannelCarriesMegabytesInTimeAndKeepsOnlyTheLastIfItIsNotPolled() {
        byte[] message = new byte[Connection.MAX_MESSAGE];
        for (int round = 0; round < 2; round++) {
            for (message[0] = 0; message[0] < 6; message[0]++) {
                assertThat(client.send(LOOSE, message)).isTrue();
                rig.run(0.5);
            }

            assertThat(drain(server, LOOSE).stream().map(kept -> (int) kept[0])).containsExactly(2, 3, 4, 5);
        }
    }

    @Test
    void longUnreliableMessagesComeWholeThoughTheirPartsAreMixed() {
        List<byte[]> messages =
                Stream.generate(() -> Rig.noise(random, 2000)).limit(3).toList();
        List<byte[]> packets = heldBack(messages);

        IntStream.of(1, 2, 4, 0, 5, 3).mapToObj(packets::get).forEach(this::arrive);

        assertThat(drain(server, LOOSE)).containsExactly(messages.get(0), messages.get(2), messages.get(1));
    }

    @Test
    void aLatePacketIsTakenOnceIfItIsLessThan64Behind() {
        List<byte[]> packets =
                heldBack(IntStream.range(0, 65).mapToObj(Rig::number).toList());

        IntStream.of(64, 0, 1, 30, 1, 30, 64).mapToObj(packets::get).forEach(this::arrive);

        assertThat(drain(server, LOOSE)).containsExactly(number(64), number(1), number(30));
    }

    @Test
    void aLongMessageIsNotPouredIntoALinkThatAnswersNothing() {
        pair.link().set(Conditions.PERFECT.withDelay(2));
        rig.run(0.1);
        pair.tap().sent.clear();

        client.send(PATIENT, new byte[Connection.MAX_MESSAGE]);
        for (int i = 0; i < 30; i++) {
            client.flush(rig.now);
        }

        assertThat(pair.tap().sent.stream().mapToInt(packet -> packet.length).sum())
                .isBetween(60_000, 70_000);
    }

    @Test
    void aLinkThatGrowsSlowerIsMeasuredAndItsJitterToo() {
        pair.link().set(Conditions.PERFECT.withDelay(0.2f).withJitter(0.04f));
        rig.frame = 5_000_000;
        for (int i = 0; i < 200; i++) {
            client.send(URGENT, number(i));
            rig.run(0.05);
        }

        assertThat(client.traffic().roundTrip()).isCloseTo(0.4f, within(0.06f));
        assertThat(client.traffic().jitter()).isBetween(0.005f, 0.08f);
    }

    @Test
    void bulkIsNotRepeatedWhileItsAcknowledgementMayStillComeOverASlowLink() {
        pair.link().set(Conditions.PERFECT.withDelay(0.3f));
        rig.run(15);
        long before = client.traffic().sentBytes();

        client.send(PATIENT, new byte[50_000]);
        rig.until(() -> client.unacknowledged(PATIENT) == 0);

        assertThat(client.traffic().sentBytes() - before).isLessThan(60_000);
    }

    @Test
    void whatOneEndSendsTheOtherCountsAsReceived() {
        long sent = server.traffic().sentBytes();
        long received = client.traffic().receivedBytes();
        for (int i = 0; i < 180; i++) {
            server.send(LOOSE, new byte[300]);
            rig.step();
        }

        assertThat(client.traffic().receivedBytes() - received)
                .isEqualTo(server.traffic().sentBytes() - sent);
        assertThat(client.traffic().receivedBitsPerSecond()).isBetween(58 * 8 * 346f, 62 * 8 * 350f);
    }

    @Test
    void channelsThatBothHaveMuchToSayTakeTurns() {
        for (int i = 0; i < 40; i++) {
            client.send(LOOSE, new byte[1000]);
            client.send(PATIENT, new byte[1000]);
        }

        rig.step();

        assertThat(drain(server, LOOSE)).hasSize(4);
        assertThat(drain(server, PATIENT)).hasSize(4);
    }

    @Test
    @Tag("soak")
    void aLongUnreliableMessageThatLostAPartIsForgottenBeforeItsNumberComesRoundAgain() {
        byte[] message = new byte[Frame.MAX_BYTES + 1];
        arrive(heldBack(List.of(new byte[2 * Frame.MAX_BYTES])).get(0));

        int arrived = 0;
        for (int i = 0; i < 1 << 16; i += 8) {
            IntStream.range(0, 8).forEach(each -> client.send(LOOSE, message));
            rig.step();
            arrived += drain(server, LOOSE).size();
        }

        assertThat(arrived).isEqualTo(1 << 16);
        assertThat(server.state()).isEqualTo(Connection.State.OPEN);
    }

    /** The packets of unreliable messages, each flushed by itself, for a test to deliver as it likes. */
    private List<byte[]> heldBack(List<byte[]> messages) {
        pair.link().set(Conditions.PERFECT.withLoss(1));
        pair.tap().sent.clear();
        for (byte[] message : messages) {
            client.send(LOOSE, message);
            client.flush(rig.now);
        }
        pair.link().set(Conditions.PERFECT);
        return List.copyOf(pair.tap().sent);
    }

    private void arrive(byte[] packet) {
        pair.link().send(rig.now, client.address(), packet, packet.length);
        rig.listener.receive(rig.now);
    }
}
