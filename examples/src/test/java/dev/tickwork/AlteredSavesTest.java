package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentException;
import dev.tickwork.smartobjects.SmartObjects;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checksums stop accidents alone. A save that was altered under good ones loads, or is refused in the usual way. */
class AlteredSavesTest {
    private static final Path STORED = Path.of("src/test/resources/format-1");

    @Test
    void aMoverFarOffTheMapIsRefused() {
        String game = "{map: ['..'], prefabs: {a: {%s}}, entities: [{prefab: a, at: [0.625, 0.5]}]}";
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Scenario.builder().json(game.formatted("")).build().start(1).save(file);
        Scenario patched = Scenario.builder().json(game.formatted("speed: 1")).build();

        assertThatThrownBy(() -> {
                    // A float's last byte holds its sign and most of its exponent.
                    String plain = new String(Unpacked.of(file.toByteArray()), StandardCharsets.ISO_8859_1)
                            .replace("\0\0 ?", "\0\0 p");
                    patched.start(1)
                            .load(new ByteArrayInputStream(
                                    Unpacked.toSave(plain.getBytes(StandardCharsets.ISO_8859_1))));
                })
                .isInstanceOf(ContentException.class)
                .hasMessageContaining("impossibly far off");
    }

    @Test
    void aKeyFrameOfAnotherTickIsRefused(@TempDir Path folder) throws IOException {
        byte[] plain = Unpacked.of(Files.readAllBytes(STORED.resolve("game.replay")));
        int secondSection = new String(plain, StandardCharsets.ISO_8859_1).indexOf("\n--\n\4");
        plain[6] = 1;
        Path file = Files.write(folder.resolve("a.replay"), Unpacked.toReplay(Arrays.copyOf(plain, secondSection)));
        Scenario game = Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects())
                .load(STORED.resolve("game.json"))
                .build();

        assertThatThrownBy(() -> Replay.read(file).play(game))
                .isInstanceOf(ContentException.class)
                .hasMessageContaining("a key frame is of another tick");
    }

    @Test
    void stateThatTripsAPluginIsRefusedAndTheGameIsAsItWas() throws IOException {
        // Other content than the save's, so that each plugin goes over the state.
        Simulation sim = Scenario.builder()
                .use(new BehaviorTrees(), new SmartObjects())
                .load(STORED.resolve("game.json"))
                .set("prefabs.guest.speed", 3)
                .build()
                .start(1);
        byte[] plain = Unpacked.of(Files.readAllBytes(STORED.resolve("game.save")));
        List<String> refusals = new ArrayList<>();

        // The file ends in the words of the last plugins' columns.
        for (int word = 1; word <= 100; word++) {
            byte[] altered = plain.clone();
            altered[plain.length - word * Integer.BYTES + 1] ^= 0x40;
            long before = sim.hash();
            try {
                sim.load(new ByteArrayInputStream(Unpacked.toSave(altered)));
            } catch (ContentException refusal) {
                refusals.add(refusal.getMessage());
                assertThat(sim.hash()).isEqualTo(before);
            }
        }

        assertThat(refusals).anyMatch(message -> message.contains("was altered: a plugin failed on its state"));
    }
}
