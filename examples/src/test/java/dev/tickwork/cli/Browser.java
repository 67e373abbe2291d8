package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The inspector's page in the system's Chromium, worked with mouse and keys. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(30);

    /** It warns that Selenium lacks this Chromium's DevTools protocol, which nothing here uses. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    /** The point of the world in the middle of the canvas, and the pixels a cell. */
    record View(double x, double y, double scale) {}

    private final ChromeDriver driver;
    private URI address;

    Browser() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--window-size=1100,800",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-first-run",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
        // Told of both programs, Selenium downloads neither.
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        driver = new ChromeDriver(service, options);
        driver.get("about:blank");
    }

    private static File onPath(String program) {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        program + " is not on PATH; Debian has it in chromium and chromium-driver"));
    }

    /** Repeats assertions until they hold, and throws their last failure if they never do. */
    static void eventually(Runnable assertions) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() - deadline > 0) {
                    throw notYet;
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        }
    }

    /** Returns once the world is drawn and the text is filled in. */
    void open(URI page) {
        address = page.resolve(".");
        log(LogType.BROWSER);
        log(LogType.PERFORMANCE);
        driver.get(page.toString());
        eventually(() -> assertThat(text("#hash")).isNotEmpty());
        eventually(() -> assertThat(find("#world").getDomAttribute("data-view")).isNotNull());
        // The footer takes its room from the canvas, which is fitted again in the next frame.
        awaitFrame();
    }

    /** Leaves the page, which must have logged no error and asked nothing of any other address. */
    void leave() {
        driver.get("about:blank");
        assertThat(log(LogType.BROWSER))
                .filteredOn(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .isEmpty();
        assertThat(log(LogType.PERFORMANCE))
                .map(LogEntry::getMessage)
                .filteredOn(message -> message.contains("\"Network.requestWillBeSent\""))
                .map(message -> new Json().<Map<String, Object>>toType(message, Json.MAP_TYPE))
                .extracting("message.params.request.url", String.class)
                .isNotEmpty()
                .allMatch(url -> url.startsWith(address.toString()));
    }

    private List<LogEntry> log(String type) {
        return driver.manage().logs().get(type).getAll();
    }

    /** Sets the size of the page itself, without the window's frame. */
    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    byte[] screenshot() {
        return driver.getScreenshotAs(OutputType.BYTES);
    }

    void awaitFrame() {
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    long tick() {
        return Long.parseLong(text("#tick"));
    }

    View view() {
        List<Double> numbers = Splitter.on(' ')
                .splitToStream(find("#world").getDomAttribute("data-view"))
                .map(Double::valueOf)
                .toList();
        return new View(numbers.get(0), numbers.get(1), numbers.get(2));
    }

    /** Where in the window a point of the world is shown. */
    Point pixelOf(double x, double y) {
        View view = view();
        Rectangle canvas = find("#world").getRect();
        return new Point((int) Math.round(canvas.x + canvas.width / 2.0 + (x - view.x) * view.scale), (int)
                Math.round(canvas.y + canvas.height / 2.0 + (y - view.y) * view.scale));
    }

    Actions hands() {
        return new Actions(driver, Duration.ZERO);
    }

    Actions pointAt(double x, double y) {
        Point pixel = pixelOf(x, y);
        return hands().moveToLocation(pixel.x, pixel.y);
    }

    void press(CharSequence key) {
        hands().sendKeys(key).perform();
    }

    void turnWheel(Point at, int pixels) {
        double before = view().scale;
        hands().scrollFromOrigin(WheelInput.ScrollOrigin.fromViewport(at.x, at.y), 0, pixels)
                .perform();
        eventually(() -> assertThat(view().scale).isNotEqualTo(before));
    }

    void drag(Point from, Point to) {
        hands().moveToLocation(from.x, from.y)
                .clickAndHold()
                .moveToLocation((from.x + to.x) / 2, (from.y + to.y) / 2)
                .moveToLocation(to.x, to.y)
                .release()
                .perform();
        awaitFrame();
    }

    /** Drags the timeline between two of its points, from 0 to 1, and returns the tick at which the game then rests. */
    long scrub(double from, double to) {
        Rectangle bar = find("#scrubber").getRect();
        Point start = new Point(bar.x, bar.y + bar.height / 2);
        drag(start.moveBy((int) (from * bar.width), 0), start.moveBy((int) (to * bar.width), 0));
        long[] tick = {0};
        eventually(() -> {
            tick[0] = tick();
            double part = tick[0] / Double.parseDouble(find("#scrubber").getDomProperty("max"));
            assertThat(part).isBetween(to - 0.02, to + 0.02);
        });
        return tick[0];
    }

    @Override
    public void close() {
        driver.quit();
    }
}
