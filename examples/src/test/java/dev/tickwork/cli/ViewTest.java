package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ViewTest {
    @TempDir
    private Path folder;

    private static int framesOf(Path gif) throws IOException {
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            return reader.getNumImages(true);
        }
    }

    private static Outcome run(String line, Object... more) {
        return Outcome.of(Stream.concat(Splitter.on(' ').splitToStream(line), Stream.of(more))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "village --ticks 9",
                "cinema --ticks 9",
                "siege --ticks 9",
                "shooter --ticks 9",
                "crawl --ticks 9",
                "arena --seconds 1"
            })
    void picturesChangeNothingThatIsPrinted(String line) throws IOException {
        Path png = folder.resolve("a.png");
        Path gif = folder.resolve("a.gif");

        assertThat(run(line, "--json", "--png", png, "--gif", gif)).isEqualTo(run(line, "--json"));
        assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(960);
        assertThat(framesOf(gif)).isEqualTo(line.startsWith("arena") ? 60 : 10);
    }

    @Test
    void aGameThatEndsEarlyFillsItsGifAndItsReplayLooksTheSame() throws IOException {
        Path replay = folder.resolve("a.replay");
        Path live = folder.resolve("live.gif");
        Path again = folder.resolve("again.gif");
        run("crawl --rooms 10 --keys 1 --ticks 1000000 --record", replay, "--gif", live);
        run("replay", replay, "--gif", again);

        assertThat(framesOf(live)).isBetween(100, 200);
        assertThat(again).hasSameBinaryContentAs(live);
    }

    @Test
    void aPictureNeverReplacesAnInput() throws IOException {
        Path input = Files.writeString(folder.resolve("game.json"), "{}");

        assertThat(run("run", input, "--png", input).err()).contains("same file");
        assertThat(run("replay", input, "--gif", input).err()).contains("same file");
        assertThat(run("arena --map", input, "--gif", input).err()).contains("same file");
        assertThat(input).hasContent("{}");
    }

    @ParameterizedTest
    @CsvSource({
        "siege --view --sync-test, do not go together",
        "siege --view --gif a.gif, do not go together",
        "replay a.replay --view --seek 3, do not go together",
        "replay a.replay --gif a.gif --seek 3, use --png",
        "arena server --port 0 --gif a.gif, give --seconds"
    })
    void optionsThatDoNotFitAreRefused(String line, String complaint) {
        Outcome outcome = run(line);

        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).contains(complaint);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be asked to stop")
    void aViewPausesAtItsTickAndFinishesItsFilesWhenStopped() throws Exception {
        Path save = folder.resolve("a.save");
        Path replay = folder.resolve("a.replay");
        Process process = Launch.of(
                entry -> true, "siege", "--view", "--no-browser", "--ticks", 5, "--save", save, "--record", replay);
        try {
            BufferedReader out = process.inputReader(StandardCharsets.UTF_8);
            String address = out.lines()
                    .filter(line -> line.startsWith("Inspector: "))
                    .findFirst()
                    .orElseThrow();
            HttpRequest details = HttpRequest.newBuilder(
                            URI.create(address.substring("Inspector: ".length()) + "details"))
                    .POST(HttpRequest.BodyPublishers.noBody())
                    .build();
            HttpClient page = HttpClient.newHttpClient();
            while (!page.send(details, HttpResponse.BodyHandlers.ofString())
                    .body()
                    .contains("\"paused\":true")) {
                Thread.sleep(20);
            }
            process.toHandle().destroy();

            String end = Iterables.getLast(run("siege --ticks 5").lines());
            assertThat(out.lines()).endsWith(end);
            assertThat(run("replay", replay).out().strip()).isEqualTo(end.replace(".", ", as recorded."));
            assertThat(run("siege --ticks 0 --load", save).lines()).endsWith(end);
        } finally {
            process.destroyForcibly();
        }
    }
}
