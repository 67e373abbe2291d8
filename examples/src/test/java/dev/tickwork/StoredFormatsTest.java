package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Blackboard;
import dev.tickwork.smartobjects.Claims;
import dev.tickwork.smartobjects.Fragment;
import dev.tickwork.smartobjects.Memories;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.state.Entity;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Files that earlier releases wrote. Never write them again: add a folder for each new format. */
class StoredFormatsTest {
    private static final Path FIRST = Path.of("src/test/resources/format-1");

    private final Scenario game = Scenario.builder()
            .use(new BehaviorTrees(), new SmartObjects())
            .load(FIRST.resolve("game.json"))
            .build();

    @Test
    void aSaveOfFormatOneOpensWhole() {
        Save save = Save.read(FIRST.resolve("game.save"));
        Simulation sim = game.resume(save);
        long[] guests = sim.entities("guest");
        Blackboard keys = sim.get(Blackboard.class);

        assertThat(save.notes()).isEqualTo(Map.of("slot", "first"));
        assertThat(sim.tick()).isEqualTo(310);
        assertThat(guests).hasSize(3);
        assertThat(sim.entities("seated")).isNotEmpty();
        assertThat(sim.get(Claims.class).activity(Entity.slot(sim.entities("seated")[0])))
                .isEqualTo("eat");
        assertThat(keys.text("motto").get(Entity.slot(guests[0]))).isEqualTo("more pie");
        assertThat(keys.flag("alarm").get(Entity.slot(guests[2]))).isTrue();
        assertThat(sim.get(Memories.class).of(Entity.slot(guests[0])))
                .extracting(Fragment::memory, Fragment::kind)
                .containsExactly(tuple("pleased", "pie"));
        assertThat(sim.get(Space.class).grid().get(7, 3)).isEqualTo(Cell.FENCE);
        assertThat(new SyncTest(sim).step(200)).isEmpty();
        assertThat(sim.entities("guest"))
                .as("with the one that a waiting command brings")
                .hasSize(4);
    }

    /** A change that fails this changes how games play, and must raise {@link Save#RULES}. */
    @Test
    void aReplayOfFormatOnePlaysAsRecordedOrNamesTheOlderEngine() {
        Replay replay = Replay.read(FIRST.resolve("game.replay"));
        ReplayPlayer player = replay.play(game);

        while (!player.isAtEnd()) {
            player.step(400)
                    .ifPresent(found ->
                            assertThat(found.cause()).as("%s", found).isEqualTo(Divergence.Cause.OLDER_ENGINE));
        }

        assertThat(player.simulation().tick()).isEqualTo(400);
        assertThat(player.simulation().entities("guest")).hasSize(4);
        assertThat(player.seek(300)).isEmpty();
    }
}
