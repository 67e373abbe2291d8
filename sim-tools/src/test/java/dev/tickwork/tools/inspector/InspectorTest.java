package dev.tickwork.tools.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Recorder;
import dev.tickwork.Replay;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.Spawn;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.plugin.Insights;
import dev.tickwork.world.Spawned;
import dev.tickwork.world.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class InspectorTest {
    private static final String GAME = """
            {"map": ["........", "..##....", "........"], "stats": {"fuel": {}},
             "prefabs": {"cart": {"speed": 1, "stats": {"fuel": 5}}}, "entities": [{"prefab": "cart", "at": [0.5, 1.5]}]}""";

    private final Scenario game = Scenario.builder().json(GAME).build();
    private final Simulation sim = game.start(1);
    private final long cart = sim.entities("cart")[0];
    private final Inspector inspector = Inspector.attachQuietly(sim);
    private final Page page = new Page(inspector, () -> sim.advance(0));

    @AfterEach
    void close() {
        inspector.close();
    }

    /** Changes the world in every way that a game may, raw writes included. */
    private void play(Simulation played, int ticks, Runnable afterEach) {
        for (int i = 0; i < ticks; i++) {
            switch ((int) (played.tick() % 40)) {
                case 3 -> played.send(new MoveTo(cart, played.tick() % 80 == 3 ? 7.5f : 0.5f, 1.5f));
                case 11 -> played.spawn("cart", 6.5f, 0.5f);
                case 17 ->
                    played.get(World.class).definitions().stats().get("fuel").add(1, 1);
                case 25 -> played.send(new SetCell(5, 2, Cell.WALL), played.tick() + 20, 0);
                default -> {}
            }
            played.step();
            afterEach.run();
        }
    }

    @Test
    void watchingChangesNoHashAndAnyTickCanBeFoundAgain() {
        Simulation plain = game.start(1);
        List<Long> hashes = new ArrayList<>(List.of(plain.hash()));
        play(plain, 200, () -> hashes.add(plain.hash()));

        page.details();
        play(sim, 200, () -> {
            page.ask("frame", "selected=1.1&overlays=Paths");
            assertThat(sim.hash()).isEqualTo(hashes.get((int) sim.tick()));
        });
        for (int tick : new int[] {0, 199, 11, 12, 17, 18, 45, 200, 60, 61}) {
            page.ask("seek", "tick=" + tick);
            assertThat(page.details())
                    .contains(
                            "\"tick\":" + tick + ",\"hash\":\"" + HexFormat.of().toHexDigits(hashes.get(tick)),
                            "\"text\":\"\"");
        }

        page.ask("play", "");
        play(sim, 20, () -> {});
        assertThat(sim.hash()).isEqualTo(hashes.get(81));
        assertThat(page.details()).contains("\"oldest\":0,\"newest\":81");
    }

    @Test
    void nothingIsKeptOrHeardUntilSomebodyLooks() {
        sim.step(50);
        assertThat(sim.get(Insights.class).isWatched()
                        || sim.get(World.class).events().isHeard(Spawned.class))
                .isFalse();

        assertThat(page.details()).contains("\"oldest\":50");
        assertThat(sim.get(Insights.class).isWatched()).isTrue();
        inspector.close();
        assertThat(sim.get(World.class).events().isHeard(Spawned.class)).isFalse();
    }

    @Test
    void aPauseAndASpeedEndWhenTheViewerHasGone() {
        page.ask("speed", "times=0.5");
        page.ask("pause", "");
        inspector.desk.nanosUntilAlone = -1;

        sim.advance(0.21f);

        assertThat(sim.tick()).isEqualTo(6);
        assertThat(sim.get(Insights.class).isWatched()).isFalse();
    }

    @Test
    void goingBackTellsTheGameAndLosesNothingOfThePresent() {
        int[] jumps = {0};
        inspector.onJump(() -> jumps[0]++);
        page.details();
        sim.step(20);
        for (int carts = 2; carts <= 3; carts++) {
            sim.spawn("cart", 6.5f, 0.5f);
            page.ask("back", "");
            page.ask("seek", "tick=20");
            assertThat(sim.entities("cart")).hasSize(carts);
        }
        assertThat(jumps[0]).isEqualTo(4);

        sim.record(10, 1);
        assertThat(page.ask("back", "")).contains("History of its own");
    }

    @Test
    void whatTheGameThrowsReachesItAndWhatAnOverlayThrowsDoesNot() {
        sim.get(Insights.class).overlay("Bad", true, sketch -> {
            throw new IllegalStateException("overlay");
        });
        sim.on(Spawned.class, spawned -> {
            throw new IllegalStateException("listener");
        });
        sim.send(new Spawn("cart", 0.5f, 0.5f));

        assertThat(page.ask("frame", "overlays=Bad")).contains("The overlay Bad threw");
        assertThatThrownBy(() -> {
                    page.ask("step", "");
                    sim.advance(0);
                })
                .hasMessage("listener");
    }

    @Test
    void theTimelineOfALargeWorldStaysWithinItsMemory() {
        Simulation large = Scenario.builder()
                .json("{\"prefabs\": {\"rock\": {}}, \"entities\": [{\"prefab\": \"rock\", \"count\": 200000}]}")
                .build()
                .start(1);
        Timeline timeline = new Timeline(large.get(World.class));
        for (int i = 0; i < 60; i++) {
            large.spawn("rock", 1, 1);
            timeline.beforeTick();
            large.step();
            timeline.afterTick();
        }
        assertThat((timeline.newest() - timeline.oldest()) * large.snapshot().bytes())
                .isBetween(32L << 20, 128L << 20);
    }

    @Test
    void pauseStepAndSpeedGovernAGameWithFrames() {
        page.ask("pause", "");
        sim.advance(0.2f);
        page.ask("step", "");
        assertThat(sim.tick()).isEqualTo(1);

        page.ask("play", "");
        page.ask("speed", "times=0.5");
        sim.advance(0.21f);
        assertThat(sim.tick()).isEqualTo(4);

        inspector.pauseAt(500).speed(Double.POSITIVE_INFINITY);
        while (!page.details().contains("\"paused\":true")) {
            sim.advance(0.1f);
        }
        assertThat(sim.tick()).isEqualTo(500);
    }

    @Test
    void aGameThatStepsWaitsInsideStepWhilePaused() {
        inspector.pauseAt(10);
        CompletableFuture<Void> game = CompletableFuture.runAsync(() -> sim.step(30), task -> new Thread(task).start());
        while (!page.post("details", "").join().body().startsWith("{\"tick\":10,")) {
            assertThat(game).isNotDone();
        }

        page.post("step", "").join();
        assertThat(page.post("details", "").join().body()).startsWith("{\"tick\":11,");
        page.post("play", "").join();
        game.join();
        assertThat(sim.tick()).isEqualTo(31);
    }

    @Test
    void clicksAreCommandsSoAReplayHoldsThemAndOpens(@TempDir Path folder) {
        Recorder recorder = Recorder.to(folder.resolve("replay")).start(sim);
        page.ask("move", "entity=1.1&x=1.5&y=2.5");
        page.ask("spawn", "prefab=cart&x=6.5&y=0.5");
        page.ask("wall", "x=2.5&y=1.5");
        page.ask("spawn", "prefab=kart&x=1&y=1");
        sim.step(60);
        recorder.close();

        assertThat(List.of(sim.x(cart), sim.y(cart))).containsExactly(1.5f, 2.5f);
        assertThat(sim.get(Space.class).grid().get(2, 1)).isEqualTo(Cell.OPEN);
        assertThat(page.details()).contains("Spawn was rejected", "\"kind\":\"MoveEnded\",\"text\":\"entity=1.1,");
        try (Inspector replay = Inspector.open(Replay.read(folder.resolve("replay")), game)) {
            Page other = new Page(replay, replay::update);
            other.ask("seek", "tick=60");
            assertThat(other.details()).contains(HexFormat.of().toHexDigits(sim.hash()));
            assertThat(other.ask("wall", "x=1&y=1")).contains("cannot be changed");
        }
    }

    @Test
    void anEditedFileTakesEffectAndABrokenOneIsReported(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), GAME);
        Simulation edited = Scenario.builder().load(file).build().start(1);
        try (Inspector watching = Inspector.attachQuietly(edited)) {
            Page other = new Page(watching, () -> edited.advance(0));
            other.details();
            Files.writeString(file, GAME.replace("speed", "sped"));
            while (!other.details().contains("did you mean")) {
                assertThat(edited.is(cart, "cart")).isTrue();
            }
            Files.writeString(file, GAME.replace("\"speed\"", "\"tags\": [\"red\"], \"speed\""));
            while (!other.details().contains("Reloaded")) {
                edited.step();
            }
            assertThat(edited.is(cart, "red")).isTrue();
        }
    }

    @Test
    void aBrowserThatNeverReadsDoesNotStallTheGame() throws IOException {
        IntStream.range(0, 2000).forEach(i -> sim.send(new Spawn("cart", 0.5f + i % 8, 0.5f)));
        sim.get(Insights.class)
                .overlay("Big", true, sketch -> IntStream.range(0, 60_000).forEach(i -> sketch.ring(0, 0, 1, -1)));
        int[] answered = {0};
        sim.get(Insights.class).overlay("Big", true, sketch -> answered[0]++);
        try (Socket stalled =
                new Socket(InetAddress.getLoopbackAddress(), inspector.address().getPort())) {
            stalled.setReceiveBufferSize(1024);
            String question = head("POST", inspector.address().getPath() + "frame", host(), "Content-Length: 12\r\n")
                    + "overlays=Big";
            stalled.getOutputStream().write(question.repeat(20).getBytes(StandardCharsets.UTF_8));
            while (answered[0] == 0) {
                sim.advance(0);
            }
            sim.step(20);

            assertThat(page.details()).startsWith("{\"tick\":20,");
            assertThat(answered[0])
                    .as("the rest wait behind the answer that is not read")
                    .isLessThan(20);
        }
    }

    @Test
    void servesOnlyItsOwnPageUnderItsOwnAddress() throws IOException {
        URI address = inspector.address();
        String path = address.getPath();

        assertThat(address.getHost()).isEqualTo("127.0.0.1");
        assertThat(status("GET", path, host(), "")).isEqualTo(200);
        assertThat(status("GET", path + "main.js", host(), "Origin: http://" + host() + "\r\n"))
                .isEqualTo(200);
        assertThat(List.of(
                        status("GET", "/", host(), ""),
                        status("GET", "/" + "0".repeat(32) + "/", host(), ""),
                        status("GET", path, "rebound.example:" + address.getPort(), ""),
                        status("POST", path + "pause", host(), "Origin: http://elsewhere.example\r\n"),
                        status("POST", path + "pause", host(), "Origin: null\r\n")))
                .containsOnly(403);
        assertThat(List.of(
                        status("GET", path + "Site.class", host(), ""),
                        status("GET", path + "../inspector/main.js", host(), ""),
                        status("GET", path + "pause", host(), "")))
                .containsOnly(404);
        assertThat(page.ask("move", "entity=1.1&x=NaN&y=1")).isEqualTo("x must be a number");
        assertThat(page.ask("frame", "x".repeat(20_000))).contains("too long");
    }

    private String host() {
        return inspector.address().getAuthority();
    }

    private static String head(String method, String path, String host, String more) {
        return method + " " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + more + "\r\n";
    }

    private int status(String method, String path, String host, String more) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), inspector.address().getPort())) {
            socket.getOutputStream().write(head(method, path, host, more).getBytes(StandardCharsets.UTF_8));
            return Integer.parseInt(
                    new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9));
        }
    }
}
