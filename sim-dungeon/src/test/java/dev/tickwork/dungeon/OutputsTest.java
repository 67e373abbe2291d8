package dev.tickwork.dungeon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.Scenario;
import dev.tickwork.Simulation;
import dev.tickwork.content.TextFile;
import dev.tickwork.grid.Space;
import dev.tickwork.grid.TextMaps;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;

class OutputsTest {
    private static final Dungeon DUNGEON =
            new DungeonGenerator(DungeonSettings.builder().roomSize(6, 5).build()).generate(Long.MIN_VALUE + 1);

    private static Dungeon tiny(String middle) {
        Layout layout = new Layout(
                List.of(new Room(0, 0, 0, Role.KEY, 0, 0), new Room(1, 1, 0, Role.BOSS, 1, 1)),
                List.of(new Door(0, 1, 0)));
        return Dungeon.of(1, layout, room -> List.of("#e.", "...", middle), room -> new Tile(1, 1));
    }

    @Test
    void jsonReadsBackToTheSameDungeonHoweverItWasSaved() {
        String json = DungeonJson.write(DUNGEON);
        assertThat(json).doesNotContain("\n");
        assertThat(DungeonJson.read(new TextFile("d.json", json))).isEqualTo(DUNGEON);
        assertThat(DungeonJson.read(new TextFile("d.json", "\uFEFF" + json.replace("},", "},\r\n\r\n "))))
                .isEqualTo(DUNGEON);
    }

    @Test
    void aBadEditIsReportedWithItsLine() {
        String json = DungeonJson.write(tiny("b.."))
                .replace("\"links\"", "\n\"links\"")
                .replace("\"b\":1", "\"b\":2");
        assertThatThrownBy(() -> DungeonJson.read(new TextFile("d.json", json)))
                .hasMessageStartingWith("d.json:2:")
                .hasMessageContaining("from 0 to 1");
    }

    @Test
    void drawsRoomsLocksAndSpotsAsText() {
        assertThat(DungeonText.draw(tiny("b.."))).isEqualTo("""
                ██████████████████
                ██# e . ██# e . ██
                ██. k0. L0. B . ██
                ██b . . ██b . . ██
                ██████████████████""");
    }

    @Test
    void aGamesOwnKindsStayTextInThePicture() throws Exception {
        var picture = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(DungeonSvg.draw(tiny("<&.")))));
        assertThat(picture.getDocumentElement().getTextContent())
                .contains("<", "&", "room 1: boss, level 1, intensity 1.00");
    }

    @Test
    void theTiledMapLoadsWithTheSameWallsAndObjects(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("d.tmj"), DungeonTiled.write(DUNGEON));
        Simulation sim = Scenario.builder()
                .load(Files.writeString(folder.resolve("game.json"), """
                {"map": {"file": "d.tmj", "walls": "walls", "objects": "known"}, "prefabs": {"key": {}, "lock": {}}}"""))
                .build()
                .start(1);

        String walls = Arrays.stream(DUNGEON.tiles())
                .map(row -> new String(row).replace('X', '#').replaceAll("[^#]", "."))
                .collect(Collectors.joining("\n"));
        assertThat(TextMaps.draw(sim.get(Space.class).grid()).strip()).isEqualTo(walls);
        assertThat(Arrays.stream(sim.entities("lock")))
                .hasSize(3)
                .allMatch(lock -> DUNGEON.tiles()[(int) sim.y(lock)][(int) sim.x(lock)] == Dungeon.LOCKED_DOOR);
        assertThat(sim.entities("key")).hasSize(3);
    }
}
