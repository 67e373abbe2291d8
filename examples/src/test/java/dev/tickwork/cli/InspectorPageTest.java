package dev.tickwork.cli;

import static dev.tickwork.cli.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.cli.Browser.View;
import dev.tickwork.examples.village.Village;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.Space;
import dev.tickwork.tools.inspector.Inspector;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/** The page in real Chromium, attached to a game as any program would attach it. */
@Tag("browser")
@Timeout(120)
class InspectorPageTest {
    private static final String SCRIPT = "<script>";
    private static final String IMAGE = "<img src=x onerror=alert(1)>";
    private static final Scenario YARD =
            Scenario.builder().json("""
            {"map": ["............",
                     "............",
                     ".....##.....",
                     ".....##.....",
                     "............",
                     "............"],
             "prefabs": {"cart": {"speed": 12}, "%1$s": {}, "%2$s": {}},
             "entities": [{"prefab": "cart", "at": [1.5, 2.5]},
                          {"prefab": "%1$s", "at": [3.5, 5.5]},
                          {"prefab": "%2$s", "at": [8.5, 5.5]}]}""".formatted(SCRIPT, IMAGE)).build();

    private static Browser browser;

    private Simulation sim;
    private Inspector inspector;
    private GameThread game;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void quitBrowser() {
        browser.close();
    }

    private void watch(Scenario scenario) {
        watch(scenario, Long.MAX_VALUE);
    }

    private void watch(Scenario scenario, long breakpoint) {
        sim = scenario.start(1);
        inspector = Inspector.attachQuietly(sim).pauseAt(breakpoint);
        game = new GameThread(() -> sim.advance(GameThread.SECONDS_A_FRAME));
        browser.open(inspector.address());
    }

    @AfterEach
    void leave() {
        try {
            browser.leave();
        } finally {
            game.close();
            inspector.close();
        }
    }

    @Test
    void theWheelZoomsAboutThePointerAndAKeyResets() {
        watch(YARD);
        View whole = browser.view();
        Point pointer = browser.pixelOf(9, 2);

        browser.turnWheel(pointer, -400);
        assertThat(browser.view().scale()).isGreaterThan(1.5 * whole.scale());
        assertThat(browser.pixelOf(9, 2).x).isCloseTo(pointer.x, within(2));
        assertThat(browser.pixelOf(9, 2).y).isCloseTo(pointer.y, within(2));

        browser.turnWheel(pointer, 600);
        assertThat(browser.view().scale()).isLessThan(whole.scale());

        browser.press("r");
        eventually(() -> assertThat(browser.view()).isEqualTo(whole));
    }

    @Test
    void aDragPansButNotBeyondTheMap() {
        watch(YARD);
        View whole = browser.view();
        Point middle = browser.pixelOf(6, 3);

        browser.drag(middle, middle.moveBy(-90, 40));
        assertThat(browser.view().x()).isCloseTo(6 + 90 / whole.scale(), within(0.05));
        assertThat(browser.view().y()).isCloseTo(3 - 40 / whole.scale(), within(0.05));

        browser.drag(middle.moveBy(-300, -200), middle.moveBy(300, 200));
        assertThat(browser.view()).isEqualTo(new View(0, 0, whole.scale()));

        browser.press("r");
        eventually(() -> assertThat(browser.view()).isEqualTo(whole));
    }

    @Test
    void aClickSelectsAnAgentAndAnotherSendsItRoundTheWall() {
        watch(YARD);
        long cart = game.ask(() -> sim.entities("cart")[0]);

        browser.pointAt(1.5, 2.5).click().perform();
        eventually(() -> assertThat(browser.text("#selection")).startsWith("cart"));

        browser.pointAt(10.5, 3.5).contextClick().perform();
        awaitArrival(cart, 10.5f, 3.5f);

        browser.find("[data-tool=move]").click();
        browser.pointAt(2.5, 0.5).click().perform();
        awaitArrival(cart, 2.5f, 0.5f);

        browser.find("[data-tool=select]").click();
        browser.pointAt(10.5, 0.5).click().perform();
        eventually(() -> assertThat(browser.count("#selection h2")).isZero());
    }

    private void awaitArrival(long entity, float x, float y) {
        eventually(() -> assertThat(game.ask(() -> Math.hypot(sim.x(entity) - x, sim.y(entity) - y)))
                .isLessThan(0.1));
    }

    @Test
    void clicksBuildAndClearAWallAndSpawn() {
        watch(YARD);

        browser.find("[data-tool=wall]").click();
        for (Cell expected : List.of(Cell.WALL, Cell.OPEN)) {
            browser.pointAt(9.5, 1.5).click().perform();
            eventually(() -> assertThat(
                            game.ask(() -> sim.get(Space.class).grid().get(9, 1)))
                    .isEqualTo(expected));
        }

        browser.find("#prefab option[value=cart]").click();
        browser.find("[data-tool=spawn]").click();
        browser.pointAt(9.5, 3.5).click().perform();
        eventually(() -> assertThat(game.ask(() -> sim.entities("cart"))).hasSize(2));
        awaitArrival(game.ask(() -> sim.entities("cart")[1]), 9.5f, 3.5f);
    }

    @Test
    void prefabsNamedLikeMarkupAreShownAsText() {
        watch(YARD);

        browser.pointAt(3.5, 5.5).click().perform();
        eventually(() -> assertThat(browser.text("#selection")).startsWith(SCRIPT));
        browser.pointAt(8.5, 5.5).click().perform();
        eventually(() -> assertThat(browser.text("#selection")).startsWith(IMAGE));

        assertThat(browser.find("#overview").getText()).contains(SCRIPT, IMAGE);
        assertThat(browser.text("#prefab")).contains(SCRIPT, IMAGE);
        assertThat(browser.count("body script, [onerror]")).isZero();
    }

    @Test
    void theGamePausesAndStepsBothWays() {
        watch(YARD);
        eventually(() -> assertThat(browser.tick()).isGreaterThan(5));

        browser.press(Keys.SPACE);
        eventually(() -> assertThat(browser.text("#state")).isEqualTo("Paused"));
        long paused = browser.tick();

        browser.find("#step").click();
        browser.press(".");
        eventually(() -> assertThat(browser.tick()).isEqualTo(paused + 2));
        browser.press(",");
        eventually(() -> assertThat(browser.tick()).isEqualTo(paused + 1));
        assertThat(game.ask(sim::tick)).isEqualTo(paused + 1);

        browser.find("#play").click();
        eventually(() -> assertThat(browser.tick()).isGreaterThan(paused + 5));
    }

    @Test
    void draggingTheTimelineBackFindsTheHashOfThatTickAndTheGamePlaysOnFromThere() {
        Scenario village = Village.builder().build();
        watch(village, 0);
        browser.find("[data-speed=max]").click();
        playUntil(400);

        long tick = browser.scrub(0.99, 0.3);
        assertThat(tick).isBetween(110L, 130L);
        assertThat(browser.text("#hash")).isEqualTo(plainHash(village, tick));

        playUntil(250);
        assertThat(browser.text("#hash")).isEqualTo(plainHash(village, 250));
        assertThat(browser.find("#scrubber").getDomProperty("max")).isEqualTo("250");
    }

    private void playUntil(long tick) {
        game.run(() -> inspector.pauseAt(tick));
        browser.find("#play").click();
        eventually(() -> assertThat(browser.tick()).isEqualTo(tick));
        eventually(() -> assertThat(browser.text("#state")).isEqualTo("Paused"));
    }

    private static String plainHash(Scenario scenario, long tick) {
        Simulation plain = scenario.start(1);
        plain.step(tick);
        return RunOptions.hash(plain);
    }
}
