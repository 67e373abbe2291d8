package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Simulation;
import dev.tickwork.grid.Space;
import dev.tickwork.net.bits.MalformedBits;
import dev.tickwork.state.Codec;
import dev.tickwork.state.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What a feed writes and a mirror reads, with no connection between them. */
class SnapshotEncodingTest {
    /** The budget changes all the time, so shared bulletins and selections take turns. The model is the server's past. */
    @Property(tries = 40, seed = "1")
    void aClientIsOnlyEverShownRowsAsTheServerHadThem(@ForAll long seed) {
        Lan lan = new Lan("{}");
        Random random = new Random(seed);
        Scene scene = new Scene(lan.sim);
        Feed feed = new Feed(scene);
        Simulation view = lan.game.startEmpty(0);
        Mirror mirror = new Mirror(view);
        Map<Long, Set<Long>> past = new HashMap<>();
        List<Integer> underWay = new ArrayList<>();
        for (int frame = 1; frame <= 400; frame++) {
            if (frame < 300) {
                lan.churn(random);
            }
            lan.sim.step();
            Arrays.stream(lan.sim.entities("crate"))
                    .forEach(crate -> past.computeIfAbsent(crate, first -> new HashSet<>())
                            .add(Math.round(lan.sim.x(crate) * 100.0)));
            scene.capture();
            byte[] snapshot =
                    feed.write(new SnapshotHead(frame, frame, frame, 1, 0, 0), -1, random.nextInt(3) == 0 ? 20 : 200);
            if (random.nextInt(4) > 0) {
                assertThat(mirror.accept(snapshot, 0, 0)).isTrue();
                underWay.add(frame);
                mirror.show(frame, mirror.own(), false);
                assertThat(Arrays.stream(view.entities("crate")))
                        .allMatch(crate -> past.get(crate).contains(Math.round(view.x(crate) * 100.0)));
            }
            while (underWay.size() > random.nextInt(8)) {
                int applied = underWay.remove(random.nextInt(underWay.size()));
                if (random.nextInt(3) > 0) {
                    feed.acknowledge(applied);
                }
            }
        }
        assertThat(view.entities("crate")).isEqualTo(lan.sim.entities("crate"));
        assertThat(Arrays.stream(view.entities("crate")))
                .allMatch(crate -> Math.abs(view.x(crate) - lan.sim.x(crate)) < 0.006f);
    }

    @Test
    void aSnapshotThatArrivesButIsNotAppliedIsNeverABaseline() {
        Lan lan = new Lan("{}");
        long crate = lan.sim.spawn("crate", 1, 1);
        Scene scene = new Scene(lan.sim);
        Feed feed = new Feed(scene);
        Simulation view = lan.game.startEmpty(0);
        Mirror mirror = new Mirror(view);
        List<byte[]> snapshots = new ArrayList<>();
        for (int frame = 1; frame <= 3; frame++) {
            lan.sim.get(Space.class).move(Entity.slot(crate), 10 * frame, 1);
            scene.capture();
            snapshots.add(feed.write(new SnapshotHead(feed.nextNumber(), frame, frame, 1, 0, 0), -1, 1000));
            if (frame == 2) {
                assertThat(mirror.accept(snapshots.get(1), 0, 0)).isTrue();
                assertThat(mirror.accept(snapshots.get(0), 0, 0))
                        .as("overtaken")
                        .isFalse();
                assertThat(mirror.earlier()).as("and so not acknowledged").isZero();
                // Were it acknowledged all the same, what builds on it is refused and not misread.
                feed.acknowledge(1);
            }
        }

        assertThat(mirror.accept(snapshots.get(2), 0, 0)).isFalse();
        feed.acknowledge(2);
        assertThat(mirror.accept(feed.write(new SnapshotHead(4, 4, 4, 1, 0, 0), -1, 1000), 0, 0))
                .isTrue();
        mirror.show(4, mirror.own(), false);
        assertThat(view.x(crate)).isEqualTo(30);
    }

    @Test
    void nonsenseInPlaceOfSnapshotsOrInputsThrowsNothing() {
        Lan lan = new Lan(
                "{'network': {'share': {'team': {}, 'memo': {}}}}",
                setup -> setup.component("memo").values("text", Codec.STRING));
        IntStream.range(0, 5).forEach(i -> lan.sim.spawn("walker", 30 + i, 9));
        Scene scene = new Scene(lan.sim);
        scene.capture();
        byte[] whole = new Feed(scene).write(new SnapshotHead(1, 1, 1, 1, 0, 0), 2, 1000);
        Inputs inputs = lan.sim.get(Replication.class).inputs;
        Simulation view = lan.game.startEmpty(0);
        Random random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < 20_000; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            Mirror mirror = new Mirror(view);
            if (mirror.accept(damaged, 0, 0) && accepted++ < 1000) {
                mirror.show((double) mirror.latest().frame(), mirror.own(), true);
            }
            try {
                InputPacket.read(damaged, inputs, 0, 0, 0)
                        .inputs()
                        .forEach(input -> assertThat(input[0]).isBetween(-1f, 1f));
            } catch (MalformedBits refused) {
                assertThat(refused).hasNoCause();
            }
        }
        assertThat(accepted).isBetween(100, 19_000);
    }
}
