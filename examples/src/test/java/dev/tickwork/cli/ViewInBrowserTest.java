package dev.tickwork.cli;

import static dev.tickwork.cli.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Simulation;
import dev.tickwork.examples.arena.Arena;
import dev.tickwork.grid.Space;
import dev.tickwork.net.Server;
import dev.tickwork.net.link.UdpTransport;
import dev.tickwork.state.Entity;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code --view} in a process of its own, seen in real Chromium. */
@Tag("browser")
@Timeout(120)
class ViewInBrowserTest {
    private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/\\w+/");

    private static Browser browser;

    private Process process;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void quitBrowser() {
        browser.close();
    }

    private void view(Object... args) throws IOException {
        process = Launch.of(
                entry -> true,
                Stream.concat(Stream.of(args), Stream.of("--view", "--no-browser"))
                        .toArray());
        List<String> said = new ArrayList<>();
        String address = process.inputReader(StandardCharsets.UTF_8)
                .lines()
                .peek(said::add)
                .flatMap(line -> ADDRESS.matcher(line).results())
                .findFirst()
                .orElseThrow(() -> new AssertionError("no address in " + said))
                .group();
        browser.open(URI.create(address));
    }

    @AfterEach
    void leave() {
        try {
            browser.leave();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void aReplayOpensAndShowsTheHashOfAnyTick(@TempDir Path folder) throws IOException {
        Path replay = folder.resolve("village.replay");
        assertThat(Outcome.of("village", "--ticks", 3000, "--record", replay).status())
                .isZero();
        view("replay", replay);
        assertThat(browser.find("#tools").isDisplayed()).isFalse();

        for (double part : new double[] {0.8, 0.4}) {
            long tick = browser.scrub(0.6, part);
            assertThat(Outcome.of("village", "--ticks", tick, "--json").out())
                    .contains("\"hash\":\"" + browser.text("#hash") + "\"");
        }
    }

    @Test
    void thePlayerShootsThrowsAGrenadeAndWalksInTheServersArena() throws IOException {
        Simulation sim = Arena.builder().build().start(1);
        try (UdpTransport socket = UdpTransport.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            Server server = new Server(socket, 1);
            Arena.open(server, sim);
            // A grenade is soon gone, so each frame looks out for it.
            DoubleSummaryStatistics grenadeXs = new DoubleSummaryStatistics();
            Runnable frame = () -> {
                server.update(Frames.now());
                LongStream.of(sim.entities("grenade")).mapToDouble(sim::x).forEach(grenadeXs);
            };
            try (GameThread game = new GameThread(frame)) {
                view("arena", "client", "--port", socket.address().getPort());
                eventually(
                        () -> assertThat(game.ask(() -> sim.entities("player"))).hasSize(1));
                long player = game.ask(() -> sim.entities("player")[0]);
                game.run(() -> sim.get(Space.class).teleport(Entity.slot(player), 30.5f, 21.5f));
                long target = game.ask(() -> sim.spawn("player", 36.5f, 19.5f));
                eventually(() -> assertThat(browser.view().x()).isCloseTo(30.5, within(0.05)));
                eventually(() -> assertThat(browser.view().y()).isCloseTo(21.5, within(0.05)));
                assertThat(game.ask(() -> sim.stat(target, "health"))).isEqualTo(100);

                browser.pointAt(36.5, 19.5).clickAndHold().perform();
                eventually(() ->
                        assertThat(game.ask(() -> sim.stat(target, "health"))).isLessThan(100));
                browser.hands().release().perform();

                browser.pointAt(22.5, 21.5).contextClick().perform();
                eventually(() -> assertThat(game.ask(grenadeXs::getMin)).isLessThan(27));

                browser.hands().keyDown("d").perform();
                eventually(() -> assertThat(game.ask(() -> sim.x(player))).isGreaterThan(32));
                browser.hands().keyUp("d").perform();
                assertThat(game.ask(() -> sim.y(player))).isCloseTo(21.5f, within(0.05f));
            }
        }
    }
}
