package dev.tickwork.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.state.Column;
import dev.tickwork.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StateCommandTest {
    @ParameterizedTest
    @EnumSource(Medium.class)
    void bothSidesBringBackTheSameValues(Medium medium) {
        Creature[] expected = new Herd(200).asObjects();
        Herd ours = new Herd(200);
        KryoHerd peer = new KryoHerd(ours.asObjects());

        // The second round finds the buffers used, and the first round's result in play.
        for (int round = 0; round < 2; round++) {
            ours.keep(medium);
            ours.sim.step(3);
            ours.bringBack(medium);
            peer.keep(medium);
            peer.creatures[7].body.x++;
            peer.bringBack(medium);
            peer.creatures[7].body.y++;
            peer.bringBack(medium);

            assertThat(ours.asObjects()).usingRecursiveComparison().isEqualTo(expected);
            assertThat(peer.creatures).usingRecursiveComparison().isEqualTo(expected);
        }
    }

    @Test
    void anObjectHasOneValueForEachColumnOfItsEntity() {
        List<Column> columns = new Herd(1)
                .sim.get(World.class).store().components().stream()
                        .filter(component -> component.has(1))
                        .flatMap(component -> component.columns().stream())
                        .toList();
        long values = Stream.of(Creature.class, Creature.Body.class, Creature.Velocity.class, Creature.Stats.class)
                .flatMap(type -> Stream.of(type.getFields()))
                .filter(field ->
                        field.getType().isPrimitive() || field.getType().isEnum())
                .count();

        assertThat(columns).hasSize((int) values);
    }

    @Test
    void ourCompressedSaveIsNoLarger() {
        Herd ours = new Herd(10_000);

        assertThat(ours.keep(Medium.COMPRESSED))
                .isLessThanOrEqualTo(new KryoHerd(ours.asObjects()).keep(Medium.COMPRESSED));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothSidesMoveTheirParticlesToTheSamePlaces(boolean bulk) {
        Particles ours = new OurParticles(bulk).scatter(300);
        Particles peer = new ArtemisParticles().scatter(300);
        float[] start = ours.positions();
        for (int tick = 0; tick < 50; tick++) {
            ours.tick();
            ours.pass();
            peer.tick();
            peer.pass();
        }

        assertThat(ours.positions()).isEqualTo(peer.positions()).isNotEqualTo(start);
    }
}
