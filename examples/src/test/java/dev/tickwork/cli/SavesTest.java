package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.Save;
import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
    @TempDir
    Path folder;

    private static String hash(Object... args) {
        Outcome outcome = Outcome.of(Stream.of(args)
                .flatMap(arg -> arg instanceof String[] many ? Stream.of(many) : Stream.of(arg))
                .toArray());
        Matcher hash = Pattern.compile("\"tick\":\\d+,\"hash\":\"\\w+\"").matcher(outcome.out());
        assertThat(hash.find() && outcome.status() == 0).as("%s", outcome).isTrue();
        return hash.group();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "village",
                "village --mages 9 --without magic,memory --set caps.enemies=4",
                "cinema",
                "siege",
                "shooter",
                "crawl --rooms 40 --keys 5 --no-damage",
                "run src/test/resources/format-1/game.json"
            })
    void everyExampleGoesOnFromASaveAndReplays(String line) {
        String[] game = line.split(" ", -1);
        Path save = folder.resolve("a save");
        Path replay = folder.resolve("a replay");
        String straight = hash(game, "--seed", 3, "--ticks", 2000, "--json");

        hash(game, "--seed", 3, "--ticks", 1000, "--save", save, "--json");
        String[] bare = game[0].equals("run") ? game : new String[] {game[0]};

        assertThat(hash(bare, "--load", save, "--ticks", 1000, "--record", replay, "--json"))
                .isEqualTo(straight);
        assertThat(hash("replay", replay, "--json")).isEqualTo(straight);
    }

    @Test
    void aReplayUnderOtherContentFailsAndSaysWhy() {
        Path replay = folder.resolve("replay");
        hash("village", "--ticks", 100, "--record", replay, "--sync-test", "--json");

        Outcome outcome = Outcome.of("replay", replay, "--set", "needs.thirst.decay=0.5", "--json");

        assertThat(outcome.status()).isEqualTo(Tickwork.CHECK_FAILED);
        assertThat(outcome.out()).contains("\"differsAt\":1,", "otherContent");
        assertThat(outcome.err()).contains("at tick 1", "other content");
    }

    @Test
    void statePrintsOneSaveAndComparesTwo() {
        Path[] files = Stream.of("a", "b", "replay").map(folder::resolve).toArray(Path[]::new);
        hash("village", "--ticks", 50, "--record", files[2], "--json");
        hash("village", "--ticks", 20, "--save", files[0], "--json");
        hash("replay", files[2], "--seek", 21, "--save", files[1], "--json");

        assertThat(Outcome.of("state", files[0]).out()).contains("\"tick\": 20", "\"name\": \"mage\"");
        assertThat(Outcome.of("state", files[0], files[0]).status()).isEqualTo(Tickwork.DONE);
        assertThat(Outcome.of("state", files[0], files[1]).lines()).contains("entity 0.1, clock.tick: 20 against 21");
    }

    @Test
    void misuseIsBadInputAndSpoilsNothing() throws IOException {
        Path save = folder.resolve("save");
        hash("village", "--ticks", 5, "--save", save, "--json");
        byte[] before = Files.readAllBytes(save);

        assertThat(List.of(
                        Outcome.of("siege", "--load", save),
                        Outcome.of("village", "--load", save, "--seed", 2),
                        Outcome.of("village", "--load", save, "--record", save),
                        Outcome.of("village", "--ticks", 1, "--save", folder),
                        Outcome.of("run", save, "--save", save),
                        Outcome.of("sweep", save, "--svg", save),
                        Outcome.of("replay", save)))
                .allSatisfy(outcome ->
                        assertThat(outcome.status()).as(outcome.err()).isEqualTo(Tickwork.BAD_INPUT));
        assertThat(save).hasBinaryContent(before);
    }

    @Test
    void aLargeDamagedSaveIsRefusedInLittleMemory() throws Exception {
        Path file = folder.resolve("save");
        Saver.crowd(1_000_000).save(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 9] ^= 1;
        Files.write(file, bytes);

        Process process = java("-Xmx16m", Tickwork.class.getName(), "village", "--load", file.toString());

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("is damaged in the block");
        assertThat(process.waitFor()).isEqualTo(Tickwork.BAD_INPUT);
    }

    @Test
    @Tag("soak")
    void aHundredKillsWhileSavingNeverLoseTheSave() throws Exception {
        Path file = folder.resolve("slot");
        Simulation sim = Saver.crowd(0);
        Random random = new Random(1);
        int torn = 0;
        for (int kill = 0; kill < 100; kill++) {
            Process saver = java("-XX:TieredStopAtLevel=1", Saver.class.getName(), file.toString());
            try (BufferedReader lines = saver.inputReader(StandardCharsets.UTF_8)) {
                assertThat(lines.readLine()).isEqualTo("saved");
                Thread.sleep(random.nextInt(20));
                saver.destroyForcibly().waitFor();
            }
            torn += folder.toFile().list().length - 1;
            sim.load(file);
            assertThat(sim.entities("ant")).hasSize(Saver.ANTS);
        }
        assertThat(torn)
                .as("kills in the middle of a write; each next save clears up")
                .isBetween(30, 100);
    }

    private static Process java(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(args));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** Saves over one file until it is killed. */
    public static final class Saver {
        static final int ANTS = 20_000;

        public static void main(String[] args) {
            Save save = Save.of(crowd(ANTS));
            while (true) {
                save.write(Path.of(args[0]));
                System.out.println("saved");
            }
        }

        static Simulation crowd(int ants) {
            return Scenario.builder()
                    .json("{\"prefabs\": {\"ant\": {}}, \"entities\": [{\"prefab\": \"ant\", \"count\": " + ants
                            + "}]}")
                    .build()
                    .start(1);
        }
    }
}
