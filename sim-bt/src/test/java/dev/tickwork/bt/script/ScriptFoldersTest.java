package dev.tickwork.bt.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.ContentFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptFoldersTest {
    private static final String RIGHT = "1,1,0,0,-1,1,";
    private static final String DOWN = "0,0,1,1,-1,1,";

    @TempDir
    Path root;

    /** Writes names and texts, in turn, as a folder or a zip. */
    private Path pack(String name, String... files) throws IOException {
        Path packed = root.resolve(name);
        if (!name.endsWith(".zip")) {
            for (int i = 0; i < files.length; i += 2) {
                Files.createDirectories(packed.resolve(files[i]).getParent());
                Files.writeString(packed.resolve(files[i]), files[i + 1]);
            }
            return packed;
        }
        try (ZipOutputStream zip =
                new ZipOutputStream(new java.io.BufferedOutputStream(Files.newOutputStream(packed)))) {
            for (int i = 0; i < files.length; i += 2) {
                zip.putNextEntry(new ZipEntry(files[i]));
                zip.write(files[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return packed;
    }

    private Scenario load(String folder) throws IOException {
        String json = "{'scripts': {'folder': '" + folder + "'}, 'prefabs': {'ufo': {'mind': 'Down'}}}";
        return Scenario.builder()
                .use(new MovementScripts())
                .load(Files.writeString(root.resolve("game.json"), json.replace('\'', '"')))
                .build();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ai", "ai.zip"})
    void scriptsLoadByNameInOrderWithoutTheClutter(String name) throws IOException {
        Path packed = pack(
                name, "z/right.ia", RIGHT, "down.txt", DOWN, ".DS_Store", "?", "__MACOSX/x", "?", "README.txt", "?");
        assertThat(Script.readAll(ContentFile.of(packed)).keySet()).containsExactly("down", "right");

        Scenario scenario = load(name);
        pack(name, "down.txt", "spoilt after loading", "new.txt", "?");
        Simulation sim = scenario.start(1);
        long ufo = sim.spawn("ufo", 0, 0);
        sim.step(3);
        assertThat(sim.y(ufo)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ai", "ai.zip"})
    void namesAndTextsCountInTheContentHash(String name) throws IOException {
        pack(name, "down.ia", DOWN, "e.ia", RIGHT);
        long first = load(name).contentHash();
        pack(name, "e.ia", RIGHT, "down.ia", DOWN);
        assertThat(load(name).contentHash()).isEqualTo(first);

        pack(name, "down.ia", DOWN, "e.ia", DOWN);
        assertThat(load(name).contentHash()).isNotEqualTo(first);
        Files.deleteIfExists(root.resolve("ai/e.ia"));
        pack(name, "down.ia", DOWN, "f.ia", RIGHT);
        assertThat(load(name).contentHash()).isNotEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ai", "ai.zip"})
    void allBadScriptsAreNamedTogether(String name) throws IOException {
        pack(name, "a/down.ia", DOWN, "b/DOWN.txt", DOWN, "c.ia", "\n1,2");
        assertThatThrownBy(() -> load(name))
                .hasMessageContaining("DOWN.txt:1: this script has the same name as")
                .hasMessageContaining("c.ia:2: each instruction");
    }

    @Test
    void nothingOutsideTheScenariosFolderIsRead(@TempDir Path outside) throws IOException {
        Files.createSymbolicLink(root.resolve("linked"), outside);
        Files.createSymbolicLink(
                pack("ai", "a.ia", DOWN).resolve("b.ia"), Files.writeString(outside.resolve("b.ia"), DOWN));
        assertThatThrownBy(() -> load("..")).hasMessageContaining("outside the content folder");
        assertThatThrownBy(() -> load("linked")).hasMessageContaining("leads out of the content folder");
        assertThatThrownBy(() -> load("ai")).hasMessageContaining("leads out of the content folder");
    }

    @Test
    void brokenAndOversizedZipsAreRefused() throws IOException {
        byte[] whole = Files.readAllBytes(pack("cut.zip", "down.ia", DOWN, "e.ia", RIGHT));
        Files.write(root.resolve("cut.zip"), Arrays.copyOf(whole, 70));
        pack("big.zip", "a.ia", " ".repeat(17 << 20), "b.ia", " ".repeat(17 << 20));
        pack("many.zip", IntStream.range(0, 20_002).mapToObj(Integer::toString).toArray(String[]::new));

        assertThatThrownBy(() -> load("cut.zip")).hasMessageContaining("not a zip, or only part of one");
        assertThatThrownBy(() -> load("big.zip")).hasMessageContaining("limit of 32 MB");
        assertThatThrownBy(() -> load("many.zip")).hasMessageContaining("limit of 10000 files");
        assertThatThrownBy(() -> load("none.zip")).hasMessageContaining("no such file");
        assertThatThrownBy(() -> load("game.json")).isInstanceOf(ContentException.class);
    }
}
