package dev.tickwork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.tickwork.content.ContentException;
import dev.tickwork.files.SafeFile;
import dev.tickwork.grid.Cell;
import dev.tickwork.grid.SetCell;
import dev.tickwork.grid.Space;
import dev.tickwork.motion.MoveTo;
import dev.tickwork.state.Difference;
import dev.tickwork.state.Entity;
import dev.tickwork.state.Snapshot;
import dev.tickwork.world.Commands;
import dev.tickwork.world.Spawned;
import dev.tickwork.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    static final String GAME = """
            {'map': ['........', '.###....', '........'], 'stats': {'fuel': {'min': 0, 'max': 9}},
             'prefabs': {'cart': {'speed': 1, 'stats': {'fuel': 5}}}}""";

    private final Scenario game = Scenes.builder(GAME).build();
    private final Simulation sim = game.start(7);
    private final long cart = sim.spawn("cart", 0.5f, 1.5f);

    @TempDir
    Path folder;

    @BeforeEach
    void setOff() {
        sim.send(new MoveTo(cart, 7.5f, 1.5f));
        sim.send(new SetCell(5, 1, Cell.WALL));
        sim.send(new Spawn("cart", 6.5f, 0.5f), 90, 0);
        sim.step(20);
    }

    static byte[] bytes(Save save) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        save.write(out);
        return out.toByteArray();
    }

    private static Save read(byte[] bytes) {
        return Save.read(new ByteArrayInputStream(bytes));
    }

    @Test
    void goesOnInMidPathWithEditsAndWaitingCommands() {
        sim.save(folder.resolve("new folder/a"));
        Simulation resumed = Scenes.builder(GAME).build().resume(Save.read(folder.resolve("new folder/a")));
        sim.step(300);
        resumed.step(300);

        assertThat(resumed.hash()).isEqualTo(sim.hash());
        assertThat(resumed.x(cart)).isEqualTo(7.5f);
        assertThat(resumed.entities("cart")).hasSize(2);
    }

    @Property(tries = 40, seed = "1")
    void loadsOverAnyOtherState(@ForAll long seed, @ForAll boolean compressed) {
        Random random = new Random(seed);
        Simulation other = game.start(seed);
        for (Simulation each : List.of(sim, other)) {
            for (int i = random.nextInt(seed % 8 == 0 ? 40_000 : 200); i > 0; i--) {
                long spawned = each.spawn("cart", random.nextFloat() * 8, 0.5f);
                if (random.nextInt(3) == 0) {
                    each.get(World.class).store().destroy(Math.max(1, Entity.slot(spawned) - random.nextInt(2)));
                }
            }
        }

        other.load(read(bytes(compressed ? Save.of(sim) : Save.of(sim).uncompressed())));

        assertThat(other.hash()).isEqualTo(sim.hash());
        assertThat(other.spawn("cart", 1, 0.5f)).isEqualTo(sim.spawn("cart", 1, 0.5f));
    }

    @Test
    void aLoadKeepsListenersAndServicesAndDropsWhatWasSent() {
        Save save = Save.of(sim);
        Space space = sim.get(Space.class);
        List<Spawned> spawned = Scenes.heard(sim, Spawned.class);
        sim.send(new Spawn("cart", 1, 0.5f));

        sim.load(save);
        sim.step(100);

        assertThat(sim.get(Space.class)).isSameAs(space);
        assertThat(spawned).hasSize(1);
    }

    @Test
    void commandsSentBetweenSpawnsAreFiledOnceAndSaved() {
        Commands commands = sim.get(World.class).commands();
        int waiting = commands.waiting().size();
        for (int i = 0; i < 3; i++) {
            sim.send(new SetStat(sim.spawn("cart", 1, 0.5f), "fuel", i));
        }
        assertThat(commands.waiting()).hasSize(waiting);

        Simulation resumed = game.resume(Save.of(sim));
        resumed.step();

        assertThat(Arrays.stream(resumed.entities("cart")).mapToObj(each -> resumed.stat(each, "fuel")))
                .containsExactly(5f, 0f, 1f, 2f);
    }

    @Test
    void aStreamIsReadNoFurtherThanTheSave() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Save.of(sim).withNotes(Map.of("slot", "Деревня ☀")).write(out);
        out.write(42);
        InputStream in = new ByteArrayInputStream(out.toByteArray());

        Save save = Save.read(in);

        assertThat(in.read()).isEqualTo(42);
        assertThat(save.notes()).isEqualTo(Map.of("slot", "Деревня ☀"));
        assertThat(List.of(save.tick(), save.seed(), save.contentHash())).containsExactly(20L, 7L, game.contentHash());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void refusesEveryCutAndEveryChangedByteAndChangesNothing(boolean compressed) {
        byte[] whole = bytes(compressed ? Save.of(sim) : Save.of(sim).uncompressed());
        sim.step(5);
        long hash = sim.hash();
        for (int at = 0; at < whole.length; at++) {
            assertRefused(Arrays.copyOf(whole, at), at == 0 ? "empty" : "cut short");
            for (int flip : new int[] {1, 0x80, 0xFF}) {
                byte[] changed = whole.clone();
                changed[at] ^= (byte) flip;
                assertRefused(changed, "damaged");
            }
        }
        assertThat(sim.hash()).isEqualTo(hash);
    }

    private void assertRefused(byte[] file, String cause) {
        assertThat(catchThrowableOfType(ContentException.class, () -> sim.load(new ByteArrayInputStream(file)))
                        .getMessage())
                .contains(cause);
    }

    @Test
    void whatIsAlteredUnderAValidChecksumLoadsOrIsRefusedCleanly() {
        byte[] whole = bytes(Save.of(sim).uncompressed());
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            byte[] altered = whole.clone();
            int block = random.nextInt(4) > 0 ? 16 : 32 + ByteBuffer.wrap(whole).getInt(24);
            int size = ByteBuffer.wrap(whole).getInt(block + 8);
            altered[block + 12 + random.nextInt(size)] = (byte) random.nextInt();
            reseal(altered, block, 12 + size);
            sim.load(read(whole));
            long hash = sim.hash();
            try {
                sim.load(read(altered));
            } catch (ContentException e) {
                refused++;
                assertThat(sim.hash()).isEqualTo(hash);
            }
        }
        assertThat(refused).isGreaterThan(300);
    }

    static void reseal(byte[] file, int from, int length) {
        CRC32 crc = new CRC32();
        crc.update(file, from, length);
        ByteBuffer.wrap(file).putInt(from + length, (int) crc.getValue());
    }

    @Test
    void namesALaterFormatAReplayAndOtherFiles() throws IOException {
        byte[] later = bytes(Save.of(sim));
        later[11] = 2;
        reseal(later, 0, 12);
        Recorder.to(folder.resolve("replay")).start(sim).close();

        assertRefused(later, "format 2");
        assertRefused(Files.readAllBytes(folder.resolve("replay")), "this is a replay, not a save");
        assertRefused("{\"json\": true, \"save\": false}".getBytes(StandardCharsets.UTF_8), "no Tickwork save");
        assertThatThrownBy(() -> sim.load(folder.resolve("none"))).hasMessageContainingAll("none", "no such file");
    }

    @Test
    void aWriteThatFailsLeavesTheEarlierFileAndNothingElse() throws IOException {
        Path file = folder.resolve("slot");
        Files.writeString(folder.resolve(".slot.123.saving"), "left by a crash");
        sim.save(file);

        assertThatThrownBy(() -> SafeFile.replace(file, out -> {
                    out.write(new byte[100]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");

        assertThat(Save.read(file).tick()).isEqualTo(20);
        assertThat(folder.toFile().list()).containsExactly("slot");
        assertThatThrownBy(() -> sim.save(folder)).hasMessageContaining("not a plain file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savesAndRecordsIntoALinkedFolder() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Files.createDirectory(folder.resolve("real")));

        sim.save(link.resolve("save"));
        Recorder.to(link.resolve("replay")).start(sim).close();

        assertThat(folder.resolve("real").toFile().list()).containsExactlyInAnyOrder("save", "replay");
    }

    @Test
    void aDiffNamesEntityColumnAndBothValues() {
        Snapshot before = sim.snapshot();
        sim.get(World.class).definitions().stats().get("fuel").set(Entity.slot(cart), 2.5f);

        assertThat(sim.diff(before, 10)).containsExactly(new Difference(cart, "stat:fuel.value", "2.5", "5"));
    }

    @Test
    void exportsJsonThatAParserReads() throws IOException {
        StringWriter out = new StringWriter();
        sim.writeJson(out);
        Map<String, String> values = new HashMap<>();
        try (JsonParser json = new JsonFactory().createParser(out.toString())) {
            while (json.nextValue() != null) {
                values.put(json.getParsingContext().pathAsPointer().toString(), json.getText());
            }
        }

        assertThat(values)
                .containsEntry("/tick", "20")
                .containsEntry("/hash", HexFormat.of().toHexDigits(sim.hash()))
                .containsEntry("/entities/1.1/prefab/name", "cart")
                .containsEntry("/entities/1.1/body/radius", "0.4")
                .containsKey("/entities/1.1/tag:cart");
        assertThat(values.get("/entities/0.1/commands/waiting/0")).contains("Spawn");
    }
}
