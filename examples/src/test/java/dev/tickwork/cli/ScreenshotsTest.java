package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.examples.cinema.Cinema;
import dev.tickwork.examples.crawl.Crawl;
import dev.tickwork.examples.shooter.Shooter;
import dev.tickwork.examples.siege.Siege;
import dev.tickwork.examples.village.Village;
import dev.tickwork.state.Entity;
import dev.tickwork.tools.inspector.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Shows each example in a wide and a narrow window, and leaves the pictures in target/screenshots. */
@Tag("browser")
@Timeout(180)
class ScreenshotsTest {
    private static final Path FOLDER = Path.of("target/screenshots");

    @Test
    void everyExampleFitsAWideAndANarrowWindow() throws IOException {
        Files.createDirectories(FOLDER);
        try (Browser browser = new Browser()) {
            shoot(browser, "village", Village.builder(), "mage", 5150, "&overlay=Sight");
            shoot(browser, "cinema", Cinema.builder(), "filmLover", 7, "");
            shoot(browser, "siege", Siege.builder(), "orc", 400, "");
            shoot(browser, "shooter", Shooter.builder(), "ship", 1000, "");
            shoot(
                    browser,
                    "crawl",
                    Crawl.builder(new DungeonGenerator(DungeonSettings.builder().build()).generate(1)),
                    "hero",
                    600,
                    "");
        }
    }

    private static void shoot(Browser browser, String name, Scenario.Builder game, String tag, long tick, String wishes)
            throws IOException {
        Simulation sim = game.build().start(1);
        while (sim.entities(tag).length == 0) {
            sim.step();
        }
        String selected = Entity.describe(sim.entities(tag)[0]);
        try (Inspector inspector = Inspector.attachQuietly(sim).pauseAt(sim.tick());
                GameThread thread = new GameThread(() -> sim.advance(GameThread.SECONDS_A_FRAME))) {
            browser.resize(1360, 860);
            browser.open(inspector.address().resolve("#select=" + selected + wishes));
            thread.run(() -> inspector.pauseAt(tick).speed(Double.POSITIVE_INFINITY));
            browser.press(" ");
            Browser.eventually(() -> assertThat(browser.tick()).isEqualTo(tick));
            thread.run(() -> inspector.speed(1));
            for (int width : new int[] {1360, 500}) {
                browser.resize(width, 860);
                // Dusk takes about this many frames.
                IntStream.range(0, 20).forEach(frame -> browser.awaitFrame());
                assertThat(browser.text("h2")).contains(selected);
                assertThat(browser.find("html").getDomProperty("scrollWidth")).isEqualTo(Integer.toString(width));
                Files.write(FOLDER.resolve(name + "-" + width + ".png"), browser.screenshot());
            }

            browser.leave();
        }
    }
}
