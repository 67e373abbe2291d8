package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonCommandTest {
    @Test
    void drawsOneAndSavesItsPicture(@TempDir Path folder) {
        Outcome outcome = Outcome.of(
                "dungeon",
                "--seed",
                1,
                "--rooms",
                25,
                "--keys",
                3,
                "--room-size",
                "5x5",
                "--svg",
                folder.resolve("d.svg"));
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("k0", "k1", "k2", "L0", "L1", "L2").doesNotContain("k3");
        assertThat(folder.resolve("d.svg")).content().startsWith("<svg");
    }

    @Test
    void printsALineOfJsonForEachSeedThatLoadsBack(@TempDir Path folder) throws IOException {
        List<String> lines = Outcome.of("dungeon", "--seed", 7, "--count", 3, "--grammar", "caverns", "--json")
                .lines();
        assertThat(lines).hasSize(3).last().asString().startsWith("{\"seed\":9,\"rooms\":[{\"id\":0,");

        Path saved = Files.writeString(folder.resolve("d.json"), lines.get(0));
        assertThat(Outcome.of("dungeon", "--load", saved, "--json").lines()).containsExactly(lines.get(0));
        Files.writeString(saved, lines.get(0).replaceAll("(\"b\":\\d+,\"key\":)0", "$11"));
        assertThat(Outcome.of("dungeon", "--load", saved).status())
                .as("a key behind its own lock")
                .isEqualTo(1);
    }

    @Test
    void settingsThatCannotBeMetAreBadUsageWithTheNearestThatCan() {
        Outcome outcome = Outcome.of("dungeon", "--rooms", 5, "--keys", 3);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("the nearest is 6 rooms, or 2 keys");
    }

    @Test
    void refusesToWriteTwoThingsToOneFile(@TempDir Path folder) {
        Path file = folder.resolve("both");

        for (String other : List.of("--tiled", "--grammar", "--load")) {
            assertThat(Outcome.of("dungeon", "--svg", file, other, file).err()).contains("are the same file");
        }
        assertThat(file).doesNotExist();
    }
}
