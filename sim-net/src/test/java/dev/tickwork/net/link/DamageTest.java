package dev.tickwork.net.link;

import static dev.tickwork.net.link.Connection.State.OPEN;
import static dev.tickwork.net.link.Rig.PATIENT;
import static dev.tickwork.net.link.Rig.number;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
    private final Rig rig = new Rig();
    private final Random random = new Random(1);

    @Test
    void aMillionRandomOrDamagedDatagramsCauseNoExceptionNoGrowthAndNoEffect() {
        var player = rig.connect();
        var stranger = rig.network.open();
        for (int channel = 0; channel < 3; channel++) {
            player.client().send(channel, Rig.noise(random, 1300));
        }
        rig.run(1);
        Rig.drain(player.server(), PATIENT);
        var fromClient = List.copyOf(player.tap().sent);
        var fromServer = List.copyOf(rig.serverPort.sent);
        long heap = heapInUse();

        for (int frame = 0; frame < 1000; frame++) {
            for (int i = 0; i < 250; i++) {
                send(stranger, rig.serverPort.address(), Rig.noise(random, random.nextInt(i % 50 == 0 ? 2000 : 60)));
                send(stranger, rig.serverPort.address(), Wire.seal(damaged(pick(fromClient)), Wire.UNNUMBERED));
                send(player.link(), rig.serverPort.address(), damaged(pick(fromClient)));
                send(stranger, player.link().address(), damaged(pick(fromServer)));
            }
            exchange(player, frame);
            while (stranger.receive(rig.now, ByteBuffer.allocate(0)) != null) {}
        }
        assertThat(rig.admissions).isEqualTo(1);
        assertThat(heapInUse() - heap).isLessThan(2 << 20);
        assertThat(player.server().state()).isEqualTo(OPEN);
    }

    @Test
    void damageUnderAValidChecksumAndTokenHarmsOnlyItsOwnConnection() {
        var player = rig.connect();
        var endings = new HashSet<String>();
        long heap = heapInUse();
        long taken = 0;
        for (int round = 0; round < 2000; round++) {
            var rogue = rig.connect();
            rig.clients.remove(rogue.client());
            long token = ByteBuffer.wrap(rogue.tap().sent.get(0)).getLong(4);
            rogue.server().send(PATIENT, new byte[3000]);
            for (int sequence = 1; sequence <= 50; sequence++) {
                byte[] packet = Wire.seal(damaged(somePacket(sequence).write(token, Rig.CHANNELS)), sequence);
                send(rogue.tap(), rig.serverPort.address(), packet);
                send(rig.serverPort, rogue.tap().address(), packet);
            }
            exchange(player, round);
            rogue.client().receive(rig.now);
            rogue.client().flush(rig.now);
            taken += Rig.drain(rogue.server(), Rig.LOOSE).size();
            endings.add(rogue.server().reason());
            rogue.server().close(rig.now, "");
            rogue.tap().close();
            rig.accepted.clear();
        }
        assertThat(taken).isGreaterThan(1000);
        assertThat(endings).contains("", "broke the protocol");
        assertThat(heapInUse() - heap).isLessThan(2 << 20);
    }

    @ParameterizedTest
    @CsvSource({"PART, 1160, 226", "MESSAGE, 1, 1025"})
    void aPeerThatSendsPastTheLongestMessageOrTheWindowIsDropped(Frame.Kind kind, int size, int frames) {
        var rogue = rig.connect();
        long token = ByteBuffer.wrap(rogue.tap().sent.get(0)).getLong(4);
        for (int id = 0; id < frames; id++) {
            assertThat(rogue.server().state()).isEqualTo(OPEN);
            var packet =
                    new Packet(id + 1, new Packet.Ack(0, 0, 0), List.of(new Frame(PATIENT, kind, id, new byte[size])));
            send(rogue.tap(), rig.serverPort.address(), packet.write(token, Rig.CHANNELS));
            rig.listener.receive(rig.now);
        }
        assertThat(rogue.server().reason()).isEqualTo("broke the protocol");
    }

    @Test
    void oneReceiveEndsUnderAnEndlessFlood() {
        var flood = new Transport() {
            int read;

            @Override
            public void send(long now, SocketAddress to, byte[] bytes, int length) {}

            @Override
            public SocketAddress receive(long now, ByteBuffer into) {
                read++;
                return address();
            }

            @Override
            public SocketAddress address() {
                return rig.serverPort.address();
            }

            @Override
            public void close() {}
        };
        new Listener(flood, 1, rig.admission).receive(0);
        assertThat(flood.read).isEqualTo(4096);
        rig.dial(flood).receive(rig.now);
        assertThat(flood.read).isEqualTo(4096 + 1024);
    }

    /** A message each way, which must take no longer than on a quiet link. */
    private void exchange(Rig.Pair player, int value) {
        player.client().send(PATIENT, number(value));
        player.server().send(PATIENT, number(value));
        rig.step();
        assertThat(Rig.drain(player.server(), PATIENT)).containsExactly(number(value));
        assertThat(Rig.drain(player.client(), PATIENT)).containsExactly(number(value));
    }

    private Packet somePacket(int sequence) {
        var frames = new ArrayList<Frame>();
        for (int i = random.nextInt(4); i > 0; i--) {
            int channel = random.nextInt(3);
            var kind = List.of(Frame.Kind.MESSAGE, Frame.Kind.PART, Frame.Kind.CREDIT)
                    .get(random.nextInt(channel == Rig.LOOSE ? 2 : 3));
            int id = channel == Rig.LOOSE ? sequence << 16 | i << 8 | 3 : random.nextInt(sequence + 1);
            frames.add(new Frame(channel, kind, id, Rig.noise(random, random.nextInt(30))));
        }
        return new Packet(
                sequence, new Packet.Ack(random.nextInt(8), random.nextInt(128), random.nextInt(1 << 28)), frames);
    }

    private byte[] damaged(byte[] datagram) {
        if (random.nextInt(4) == 0) {
            return Arrays.copyOf(datagram, 4 + random.nextInt(datagram.length + 20));
        }
        byte[] copy = datagram.clone();
        for (int flips = 1 + random.nextInt(3); flips > 0; flips--) {
            copy[random.nextInt(Math.min(80, copy.length))] ^= (byte) (1 << random.nextInt(8));
        }
        return copy;
    }

    private byte[] pick(List<byte[]> datagrams) {
        return datagrams.get(random.nextInt(datagrams.size()));
    }

    private void send(Transport from, SocketAddress to, byte[] datagram) {
        from.send(rig.now, to, datagram, datagram.length);
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
