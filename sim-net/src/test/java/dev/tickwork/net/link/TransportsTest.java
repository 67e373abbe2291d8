package dev.tickwork.net.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransportsTest {
    private static final int COUNT = 20_000;

    /** A datagram, known by the millisecond when it left. */
    private record Trip(int left, int came) {
        int millis() {
            return came - left;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void delayAndJitterApplyInBothDirections(boolean outward) {
        var times = trips(Conditions.PERFECT.withDelay(0.1f).withJitter(0.02f), outward, 1).stream()
                .mapToInt(Trip::millis)
                .summaryStatistics();
        assertThat(times.getCount()).isEqualTo(COUNT);
        assertThat(times.getMin()).isBetween(80, 81);
        assertThat(times.getMax()).isEqualTo(120);
        assertThat(times.getAverage()).isCloseTo(100, within(1.0));
    }

    @Test
    void aPlainDelayIsExactAndKeepsTheOrder() {
        assertThat(trips(Conditions.PERFECT.withDelay(0.1f), true, 1))
                .isEqualTo(IntStream.range(0, COUNT)
                        .mapToObj(i -> new Trip(i, i + 100))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.8f})
    void burstsBunchTheLossesAndKeepTheirFraction(float burst) {
        var trips = trips(Conditions.PERFECT.withLoss(0.2f).withBurst(burst), false, 1);
        long gaps = IntStream.range(1, trips.size())
                .filter(i -> trips.get(i).left - trips.get(i - 1).left > 1)
                .count();
        double lost = COUNT - trips.size();
        assertThat(lost / COUNT).isCloseTo(0.2, within(0.02));
        assertThat(gaps / lost).as("the chance that a run of losses ends").isCloseTo(0.8 * (1 - burst), within(0.02));
    }

    @Test
    void duplicationAndReorderingHappenAsOftenAsAsked() {
        assertThat(trips(Conditions.PERFECT.withDuplication(0.1f), true, 1).size())
                .isCloseTo(22_000, within(200));
        assertThat(trips(Conditions.PERFECT.withReordering(0.1f), true, 1).stream()
                        .filter(trip -> trip.millis() > 0)
                        .count())
                .isCloseTo(2000, within(200L));
    }

    @Test
    void theSeedDecidesEveryFate() {
        assertThat(trips(Rig.AWFUL, true, 1))
                .isEqualTo(trips(Rig.AWFUL, true, 1))
                .isNotEqualTo(trips(Rig.AWFUL, true, 2));
    }

    @Test
    void aSettingOutOfRangeIsNamed() {
        assertThatThrownBy(() -> Conditions.PERFECT.withLoss(10)).hasMessage("loss must be from 0 to 1, got 10.0");
        assertThatThrownBy(() -> Conditions.PERFECT.withDelay(100))
                .hasMessage("delay must be from 0 to 60 seconds, got 100.0");
        assertThatThrownBy(() -> Channel.reliable(Float.NaN)).hasMessageContaining("resendSeconds");
    }

    @Test
    void aMemoryQueueIsBounded() {
        var port = new MemoryNetwork().open();
        for (int i = 0; i < 5000; i++) {
            port.send(0, port.address(), new byte[1], 1);
        }
        assertThat(IntStream.range(0, 5000).filter(i -> port.receive(0, ByteBuffer.allocate(1)) != null))
                .hasSize(4096);
    }

    @Test
    void aLargeMessageIsEchoedOverLossyLoopbackSockets() throws InterruptedException {
        byte[] message = Rig.noise(new Random(1), 50_000);
        try (var socket = UdpTransport.open(0);
                var link = new SimulatedLink(UdpTransport.open(0), Conditions.PERFECT.withLoss(0.1f), 1)) {
            assertThat(socket.address().getAddress().isLoopbackAddress()).isTrue();
            assertThatThrownBy(() -> UdpTransport.open(socket.address()))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining(":" + socket.address().getPort());
            var listener = new Listener(socket, 1, (from, ticket) -> Verdict.accept(1, Rig.CHANNELS, null));
            var client = Connection.dial(link, socket.address(), 1, new byte[0], Rig.CHANNELS, System.nanoTime());
            client.send(Rig.URGENT, message);
            Connection server = null;
            byte[] echo = null;
            for (int i = 0; i < 10_000 && echo == null; i++) {
                long now = System.nanoTime();
                listener.receive(now);
                server = server == null ? listener.accept() : server;
                byte[] heard = server == null ? null : server.poll(Rig.URGENT);
                if (heard != null) {
                    server.send(Rig.PATIENT, heard);
                }
                listener.flush(now);
                client.receive(now);
                echo = client.poll(Rig.PATIENT);
                client.flush(now);
                Thread.sleep(1);
            }
            assertThat(echo).isEqualTo(message);
            assertThat(server.address()).isEqualTo(link.address());
        }
    }

    private static List<Trip> trips(Conditions conditions, boolean outward, long seed) {
        var network = new MemoryNetwork();
        Transport plain = network.open();
        Transport link = new SimulatedLink(network.open(), conditions, seed);
        Transport from = outward ? link : plain;
        Transport to = outward ? plain : link;
        var trips = new ArrayList<Trip>();
        var buffer = ByteBuffer.allocate(4);
        for (int milli = 0; milli < COUNT + 1000; milli++) {
            long now = milli * 1_000_000L;
            if (milli < COUNT) {
                from.send(now, to.address(), Rig.number(milli), 4);
            }
            from.receive(now, buffer.clear());
            while (to.receive(now, buffer.clear()) != null) {
                trips.add(new Trip(buffer.getInt(0), milli));
            }
        }
        return trips;
    }
}
