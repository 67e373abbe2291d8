package dev.tickwork.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.content.ContentException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit is tried in a JVM with a small heap, which a reader that looked too late would fill. */
class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void inputJustPastALimitIsRefusedIn256Megabytes() throws Exception {
        assertRefused(false);
    }

    @Test
    @Tag("soak")
    void inputFarPastALimitIsRefusedIn256Megabytes() throws Exception {
        assertRefused(true);
    }

    private void assertRefused(boolean isFar) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseG1GC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LimitsTest.class.getName(),
                        folder.toString(),
                        String.valueOf(isFar))
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(child.waitFor()).as(output).isZero();
        for (Limit limit : Limit.values()) {
            assertThat(output.lines().filter(line -> line.startsWith(limit + " ")))
                    .singleElement()
                    .asString()
                    .containsPattern(limit.refusal);
        }
    }

    public static void main(String[] args) throws IOException {
        Inputs inputs = new Inputs(Path.of(args[0]));
        for (Limit limit : Limit.values()) {
            try {
                limit.writing
                        .write(inputs, Boolean.parseBoolean(args[1]) ? limit.farPast : limit.most + 1)
                        .run();
                System.out.println(limit + " was not refused");
            } catch (ContentException refusal) {
                System.out.println(limit + " " + refusal.faults().get(0).message());
            }
        }
    }
}
