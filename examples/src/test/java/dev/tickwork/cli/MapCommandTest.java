package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapCommandTest {
    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void drawAMapWhoseTilesetIsAboveIt() throws IOException {
        Files.writeString(folder.resolve("t.tsx"), """
                <tileset><tile id="0"><properties><property name="solid" value="true"/></properties></tile>
                <tile id="1"><properties><property name="cost" value="2.5"/></properties></tile></tileset>""");
        map = Files.writeString(Files.createDirectory(folder.resolve("maps")).resolve("Yard.TMX"), """
                <map width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../t.tsx"/>
                <layer name="Walls" width="3" height="2"><data encoding="csv">0,1,0,0,0,0</data></layer>
                <layer name="Mud" width="3" height="2"><data encoding="csv">0,0,0,2,0,0</data></layer></map>""");
    }

    @Test
    void printsTheWallsOfTheNamedLayers() {
        assertThat(Outcome.of("map", map, "--walls", "walls").lines()).containsExactly(".#.", "...");
        assertThat(Outcome.of("map", map, "--walls", "walls", "--walls", "mud").lines())
                .containsExactly(".#.", "#..");
    }

    @Test
    void readsATilesetOnlyFromTheAllowedFolder() {
        assertThat(Outcome.of("map", map, "--wall-property", "solid").err()).contains("outside the content folder");
        assertThat(Outcome.of(
                                "map",
                                map,
                                "--wall-property",
                                "solid",
                                "--cost-property",
                                "cost",
                                "--content-folder",
                                folder,
                                "--json")
                        .lines())
                .containsExactly(
                        "{\"width\":3,\"height\":2,\"origin\":[0,0],\"rows\":[\".#.\",\"...\"],\"costs\":[[0,1,2.5]]}");
    }

    @Test
    void withNoWallsGivenItListsTheLayers() {
        Outcome outcome = Outcome.of("map", map);
        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).contains("--walls", "\"Walls\", \"Mud\"");
    }

    @Test
    void aTextMapTakesNoTiledOptions() throws IOException {
        Path text = Files.writeString(folder.resolve("a.map"), "G@\n");
        assertThat(Outcome.of("map", text).lines()).containsExactly(".#");
        assertThat(Outcome.of("map", text, "--walls", "a").err()).contains("are for Tiled maps");
    }

    @Test
    void pathAndVillageTakeTheSameOptions() {
        assertThat(Outcome.of("path", map, "--walls", "Walls", "--from", "0,0", "--to", "2,0")
                        .lines())
                .containsExactly("4.00000");
        assertThat(Outcome.of("village", "--map", map, "--walls", "Walls", "--ticks", 10)
                        .status())
                .isEqualTo(Tickwork.DONE);
    }
}
