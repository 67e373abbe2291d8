package dev.tickwork.net.link;

import static dev.tickwork.net.link.Rig.LOOSE;
import static dev.tickwork.net.link.Rig.PATIENT;
import static dev.tickwork.net.link.Rig.URGENT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DeliveryTest {
    @Property(seed = "1", tries = 25, edgeCases = EdgeCasesMode.NONE)
    void reliableMessagesComeOnceEachInOrderAndUnreliableOnesAtMostOnce(
            @ForAll long seed, @ForAll @IntRange(max = 40) int lossPercent) {
        var random = new Random(seed);
        var rig = new Rig();
        var pair = rig.connect();
        pair.link().set(Rig.AWFUL.withLoss(lossPercent / 100f));
        var streams = new ArrayList<Flow>();
        for (int channel : new int[] {LOOSE, URGENT, PATIENT}) {
            streams.add(new Flow(pair.client(), pair.server(), channel));
            streams.add(new Flow(pair.server(), pair.client(), channel));
        }
        for (int i = 0; i < 1500; i++) {
            Flow flow = streams.get(random.nextInt(streams.size()));
            flow.send(Rig.noise(random, 8 + random.nextInt(random.nextInt(20) == 0 ? 6000 : 40)));
            if (random.nextInt(4) == 0) {
                rig.step();
                streams.get(random.nextInt(streams.size())).collect();
            }
        }
        rig.until(() -> streams.stream().allMatch(flow -> flow.from.unacknowledged(flow.channel) == 0));

        for (Flow flow : streams) {
            flow.collect();
            if (flow.channel == LOOSE) {
                assertThat(new HashSet<>(flow.got)).isNotEmpty().hasSameSizeAs(flow.got);
                assertThat(new HashSet<>(flow.sent).containsAll(flow.got)).isTrue();
            } else {
                assertThat(flow.got).isEqualTo(flow.sent);
            }
        }
    }

    private record Flow(Connection from, Connection to, int channel, List<ByteBuffer> sent, List<ByteBuffer> got) {
        Flow(Connection from, Connection to, int channel) {
            this(from, to, channel, new ArrayList<>(), new ArrayList<>());
        }

        void send(byte[] message) {
            assertThat(from.send(channel, message)).isTrue();
            sent.add(ByteBuffer.wrap(message));
        }

        void collect() {
            Rig.drain(to, channel).forEach(message -> got.add(ByteBuffer.wrap(message)));
        }
    }
}
