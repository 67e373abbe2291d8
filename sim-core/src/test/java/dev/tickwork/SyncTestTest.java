package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.plugin.Plugin;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.IntColumn;
import dev.tickwork.world.Phase;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class SyncTestTest {
    private static Optional<Desync> run(Plugin plugin) {
        Simulation sim = Scenes.start(
                "{'prefabs': {'rock': {}, 'clock': {}}, 'entities': [{'prefab': 'rock'}, {'prefab': 'clock'}]}",
                plugin);
        return new SyncTest(sim).step(1200);
    }

    private static void eachTick(Setup setup, IntUnaryOperator next) {
        IntColumn shown = setup.tag("clock").ints("shown", 0);
        setup.system(
                "clock",
                Phase.MINDS,
                shown.component(),
                slots -> shown.set(slots.first(), next.applyAsInt(shown.get(slots.first()))));
    }

    @Test
    void passesStateThatIsKeptInColumns() {
        assertThat(run(setup -> eachTick(setup, shown -> shown + 1))).isEmpty();
    }

    @Test
    void namesTheTickEntityAndColumnThatAHiddenFieldSpoils() {
        Optional<Desync> desync = run(setup -> {
            int[] hidden = {0};
            eachTick(setup, shown -> setup.world().tick() < 40 ? 0 : ++hidden[0]);
        });
        assertThat(desync.orElseThrow())
                .hasToString("tick 40 ran differently when replayed:\n  entity 2.1, tag:clock.shown: 1 against 2");
    }

    @Test
    void findsAHiddenFieldThatOnlyAFreshSimulationLacks() {
        Optional<Desync> desync = run(setup -> {
            long[] firstSeen = {0};
            eachTick(setup, shown -> {
                if (firstSeen[0] == 0) {
                    firstSeen[0] = setup.world().tick();
                }
                return (int) firstSeen[0];
            });
        });
        assertThat(desync.orElseThrow().tick()).isEqualTo(499);
    }
}
