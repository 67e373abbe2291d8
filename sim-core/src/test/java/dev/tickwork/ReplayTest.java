package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.content.ContentException;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Entity;
import dev.tickwork.world.History;
import dev.tickwork.world.Phase;
import dev.tickwork.world.Spawned;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private final Scenario game = Scenes.builder(SaveTest.GAME).build();
    private final Simulation sim = game.start(7);
    private final Map<Long, Long> hashes = new HashMap<>();
    private Path file;

    @BeforeEach
    void name(@TempDir Path folder) {
        file = folder.resolve("runs/one.replay");
    }

    /** Plays with commands of every kind, and notes each tick's hash. */
    private void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            if (sim.tick() % 25 == 3) {
                long cart = sim.spawn("cart", 0.5f, 0.5f);
                sim.send(new MoveTo(cart, 7.5f, 2.5f));
                sim.send(new Remove(cart), sim.tick() + 40, 2);
            }
            sim.step();
            hashes.put(sim.tick(), sim.hash());
        }
    }

    private Replay record(int ticks) {
        Recorder recorder = Recorder.to(file)
                .keyFrameEvery(50)
                .withNotes(Map.of("level", "one"))
                .start(sim);
        play(ticks);
        recorder.close();
        return Replay.read(file);
    }

    @Test
    void playsBackWithItsEventsAndSeeksBothWaysUnheard() {
        play(10);
        List<Spawned> live = Scenes.heard(sim, Spawned.class);
        Replay replay = record(200);
        ReplayPlayer player = replay.play(game);
        List<Spawned> heard = Scenes.heard(player.simulation(), Spawned.class);
        player.simulation().send(new Spawn("cart", 1, 0.5f));

        assertThat(player.step(Long.MAX_VALUE)).isEmpty();
        for (long tick : new long[] {11, 173, 100, 99, 210, 51}) {
            assertThat(player.seek(tick)).isEmpty();
            assertThat(player.simulation().hash()).isEqualTo(hashes.get(tick));
        }

        assertThat(heard).isEqualTo(live).hasSize(8);
        assertThat(List.of(replay.firstTick(), replay.lastTick(), replay.seed()))
                .containsExactly(10L, 210L, 7L);
        assertThat(replay.notes()).containsEntry("level", "one");
        assertThat(replay.isComplete()).isTrue();
    }

    @Test
    void followsTheGameThroughRewindsAndLoads() {
        Simulation elsewhere = game.start(9);
        elsewhere.step(400);
        Recorder recorder = Recorder.to(file).keyFrameEvery(50).start(sim);
        History history = sim.record(100, 10);
        play(120);
        history.seek(30);
        history.seek(45);
        sim.spawn("cart", 6, 2);
        play(20);
        sim.load(Save.of(elsewhere));
        play(30);
        sim.spawn("cart", 6, 2);
        recorder.close();

        ReplayPlayer player = Replay.read(file).play(game);
        assertThat(player.step(60)).isEmpty();
        assertThat(player.simulation().hash()).isEqualTo(hashes.get(60L));
        assertThat(player.step(1000)).isEmpty();
        assertThat(player.simulation().hash()).isEqualTo(sim.hash());
    }

    @Test
    void isReadableWhileItIsWrittenAndWhenCutAnywhere() throws IOException {
        Recorder recorder = Recorder.to(file).keyFrameEvery(50).start(sim);
        long firstFrame = Files.size(file);
        play(95);
        assertThat(Replay.read(file).lastTick()).isBetween(65L, 95L);
        recorder.close();
        byte[] whole = Files.readAllBytes(file);

        long reached = 0;
        for (int length = (int) firstFrame; length < whole.length; length += 7) {
            Replay cut = Replay.read(Files.write(file, Arrays.copyOf(whole, length)));
            assertThat(cut.isComplete()).isFalse();
            assertThat(cut.lastTick()).isGreaterThanOrEqualTo(reached);
            assertThat(cut.play(game).step(1000)).isEmpty();
            reached = cut.lastTick();
        }
        assertThat(reached).isEqualTo(95);
    }

    @Test
    void damageBeforeACleanEndIsRefused() throws IOException {
        record(60);
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length - 16; at += 5) {
            byte[] changed = whole.clone();
            changed[at] ^= 0x10;
            Files.write(file, changed);
            assertThatThrownBy(() -> Replay.read(file))
                    .isInstanceOf(ContentException.class)
                    .hasMessageContaining("damaged");
        }
    }

    @Test
    void namesTheFirstTickThatDiffersAndOtherContentThenGoesOnFromAKeyFrame() {
        ReplayPlayer player = record(70)
                .play(Scenes.builder(SaveTest.GAME).set("prefabs.cart.speed", 2).build());

        assertThat(player.step(70)).contains(new Divergence(4, 3, Divergence.Cause.OTHER_CONTENT, "another hash"));
        assertThat(player.step(48)).isEmpty();
        assertThat(player.simulation().hash()).isEqualTo(hashes.get(52L));
    }

    @Test
    void sparseHashesBracketTheTickAndChangedCodeIsSuspected() {
        Recorder recorder = Recorder.to(file).hashEvery(10).start(sim);
        play(40);
        recorder.close();
        Scenario changed = Scenes.builder(SaveTest.GAME)
                .use(setup -> setup.system("leak", Phase.COMBAT, () -> {
                    if (setup.world().tick() == 17) {
                        setup.stat("fuel").set(1, 0);
                    }
                }))
                .build();

        assertThat(Replay.read(file).play(changed).step(40).orElseThrow().toString())
                .contains("after tick 10 and by tick 20", "code has changed");
    }

    @Test
    void namesAnOlderEngine() throws IOException {
        record(10);
        // The first key frame again, with the rules that open its first block lowered.
        byte[] save = SaveTest.bytes(Save.of(game.start(7)).uncompressed());
        save[31]--;
        SaveTest.reseal(save, 16, 12 + ByteBuffer.wrap(save).getInt(24));
        byte[] whole = Files.readAllBytes(file);
        int next = 32 + ByteBuffer.wrap(whole).getInt(24);
        ByteBuffer older = ByteBuffer.allocate(40 + save.length + whole.length - next);
        older.put(whole, 0, 20)
                .putInt(8 + save.length)
                .putInt(8 + save.length)
                .putLong(0)
                .put(save)
                .putInt(0)
                .put(whole, next, whole.length - next);
        SaveTest.reseal(older.array(), 16, 20 + save.length);
        Replay replay = Replay.read(Files.write(file, older.array()));

        Optional<Divergence> found = replay.play(Scenes.builder(SaveTest.GAME)
                        .set("prefabs.cart.speed", 2)
                        .build())
                .step(10);

        assertThat(replay.rules()).isEqualTo(Save.RULES - 1);
        assertThat(found.orElseThrow().cause()).isEqualTo(Divergence.Cause.OLDER_ENGINE);
    }

    @Test
    void keepsTheCommandThatCrashedTheGame() {
        Scenario fragile = Scenes.builder(SaveTest.GAME)
                .use(setup -> setup.system("boom", Phase.COMBAT, setup.tag("cart"), slots -> {
                    throw new IllegalStateException("boom");
                }))
                .build();
        Simulation doomed = fragile.start(1);
        Recorder unclosed = Recorder.to(file).start(doomed);

        doomed.step(7);
        doomed.send(new Spawn("cart", 1, 0.5f));
        assertThatThrownBy(doomed::step).hasMessageContaining("tick 8");

        ReplayPlayer player = Replay.read(file).play(fragile);

        assertThat(player.step(100)).isEmpty();
        assertThatThrownBy(player.simulation()::step).hasMessageContainingAll("tick 8", "boom");
        unclosed.close();
    }

    @Test
    void keepsASpawnThatCrashedTheGame() {
        Scenario fragile = Scenes.builder(SaveTest.GAME)
                .use(setup -> setup.world().definitions().prefabs().get("cart").onSpawn(slot -> {
                    throw new IllegalStateException("boom");
                }))
                .build();
        Simulation doomed = fragile.start(1);
        Recorder unclosed = Recorder.to(file).start(doomed);
        doomed.step(10);
        assertThatThrownBy(() -> doomed.spawn("cart", 1, 0.5f)).hasMessageContaining("boom");

        assertThat(Replay.read(file).play(fragile).step(100).orElseThrow().toString())
                .contains("tick 11", "boom");
        unclosed.close();
    }

    @Test
    void refusesRawWritesReloadsAndASecondRecorder() {
        long cart = sim.spawn("cart", 1, 0.5f);
        Stat fuel = sim.get(World.class).definitions().stats().get("fuel");
        Recorder recorder = Recorder.to(file).start(sim);
        sim.record(5, 1).close();

        assertThatThrownBy(() -> fuel.set(Entity.slot(cart), 1)).hasMessageContaining("send a command");
        assertThatThrownBy(() -> sim.reload(game)).hasMessageContaining("recorder");
        assertThatThrownBy(() -> Recorder.to(file).start(sim)).hasMessageContaining("recorder already");
        recorder.close();
        fuel.set(Entity.slot(cart), 1);
        assertThat(Replay.read(file).isComplete()).isTrue();
    }
}
